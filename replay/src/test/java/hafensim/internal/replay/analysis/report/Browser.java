package hafensim.internal.replay.analysis.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A headless Chromium that is already on the machine, with a report open in it. */
final class Browser implements AutoCloseable {
  /** It warns of having no DevTools bindings for each new Chromium, and we use none. */
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  private static final Pattern REQUEST =
      Pattern.compile("\"Network\\.requestWillBeSent\".*\"url\":\"([^\"]*)\"");

  final ChromeDriver driver;
  private String address = "";

  private Browser(File chromium, File chromedriver) {
    SELENIUM.setLevel(Level.SEVERE);
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(chromium)
            .addArguments(
                "--headless",
                "--window-size=1360,1400",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(
        "goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL", LogType.PERFORMANCE, "ALL"));
    // With both programs named, Selenium never runs its manager, which would download them.
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver).build(), options);
  }

  /** Skips the test if there is none, unless the user named one. */
  static Browser start() {
    File chromium = find("HAFENSIM_CHROMIUM", "chromium", "chromium-browser", "google-chrome");
    File chromedriver = find("HAFENSIM_CHROMEDRIVER", "chromedriver", "chromedriver.exe");
    if (chromium == null || chromedriver == null) {
      String why =
          "the report's browser test needs chromium and chromedriver, on the PATH or in"
              + " HAFENSIM_CHROMIUM and HAFENSIM_CHROMEDRIVER";
      assertThat(System.getenv("HAFENSIM_CHROMIUM")).as(why).isNull();
      System.err.println("SKIPPED: " + why);
      Assumptions.abort(why);
    }
    return new Browser(chromium, chromedriver);
  }

  private static File find(String setting, String... names) {
    if (System.getenv(setting) != null) {
      return new File(System.getenv(setting));
    }
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst()
        .orElse(null);
  }

  void open(Path page) {
    open(page, "");
  }

  /** Takes what follows the file's name in the address. */
  void open(Path page, String fragment) {
    driver.get("about:blank");
    log(LogType.PERFORMANCE);
    address = page.toUri().toString();
    driver.get(address + fragment);
  }

  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  double number(String expression) {
    return ((Number) run("return " + expression)).doubleValue();
  }

  /** Until the test ends. */
  void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Undoes what a test has asked of the window, and takes the pointer off the plots. */
  void reset() {
    driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of()));
    mouse().moveToLocation(0, 0).perform();
  }

  Actions mouse() {
    return new Actions(driver, Duration.ZERO);
  }

  WebElement one(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  List<WebElement> all(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  String text(String selector) {
    return one(selector).getText();
  }

  static String panel(String title) {
    return "section[aria-label='" + title + "']";
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** The seconds in view, on which every plot must agree. */
  List<Double> shown() {
    List<?> each =
        (List<?>)
            driver.executeScript(
                "return [...document.querySelectorAll('.uplot')].map(plot =>"
                    + " plot.parentNode.dataset.shown)");
    assertThat(Set.copyOf(each)).hasSize(1);
    return Stream.of(each.get(0).toString().split(" ", -1))
        .map(text -> (double) Math.round(Double.parseDouble(text) * 1000) / 1000)
        .toList();
  }

  /** How many pixels of a panel's canvas are near to this colour, and mostly opaque. */
  long pixels(String title, int rgb) {
    return pixelsOf(panel(title) + " .uplot canvas", rgb);
  }

  long pixelsOf(String canvas, int rgb) {
    return (Long)
        driver.executeScript(
            """
            const [canvas, rgb] = arguments;
            const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
            copy.drawImage(canvas, 0, 0);
            const {data} = copy.getImageData(0, 0, canvas.width, canvas.height);
            const near = (at, shift) => Math.abs(data[at] - (rgb >> shift & 255)) < 8;
            let count = 0;
            for (let i = 0; i < data.length; i += 4) count += near(i, 16) && near(i + 1, 8) && near(i + 2, 0) && data[i + 3] > 128;
            return count;
            """,
            one(canvas),
            rgb);
  }

  void prefer(String scheme) {
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
  }

  /** What has come since it was last read. */
  List<String> log(String type) {
    return driver.manage().logs().get(type).getAll().stream().map(LogEntry::getMessage).toList();
  }

  void assertQuiet() {
    assertThat(log(LogType.BROWSER)).as("the console").isEmpty();
    assertThat(
            log(LogType.PERFORMANCE).stream()
                .map(REQUEST::matcher)
                .filter(Matcher::find)
                .map(found -> found.group(1))
                .filter(url -> !url.startsWith("data:")))
        .as("requests")
        .containsOnly(address);
  }

  @Override
  public void close() {
    driver.quit();
  }
}

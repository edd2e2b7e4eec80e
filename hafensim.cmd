@echo off
rem Runs hafensim. In a checkout, it first builds it if it is missing or stale.
rem JAVA_HOME and JAVA_OPTS are honoured.
setlocal
set "ROOT=%~dp0"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem Java 17 was the first to know this option.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1 <nul
if not errorlevel 1 goto find
echo hafensim: it needs Java 17 or later, on the PATH or in JAVA_HOME 1>&2
exit /b 2

:find
set "JAR=%ROOT%lib\hafensim.jar"
if exist "%JAR%" goto run

set "JAR=%ROOT%replay\target\hafensim.jar"
if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo hafensim: building, which takes a minute the first time 1>&2
pushd "%ROOT%"
call mvn -B -q -Dquick -Dmaven.test.skip package 1>&2 <nul
set "BUILT=%ERRORLEVEL%"
popd
if not "%BUILT%"=="0" exit /b 2

:run
"%JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmn48m -Dhafensim.launcher="%~f0" %JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

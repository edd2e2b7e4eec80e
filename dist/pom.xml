<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hafensim</groupId>
    <artifactId>hafensim-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>hafensim-dist</artifactId>
  <packaging>pom</packaging>
  <description>The archive to install, and its tests.</description>

  <properties>
    <tool>${project.basedir}/../replay/target/hafensim.jar</tool>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>hafensim</groupId>
      <artifactId>hafensim-replay</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>hafensim-${project.version}</finalName>
    <testSourceDirectory>src/it/java</testSourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <!-- The tests' compiler warns if this folder is missing. -->
            <id>classes</id>
            <phase>compile</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <mkdir dir="${project.build.outputDirectory}"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <java classname="hafensim.internal.replay.cli.Completion" classpath="${tool}:${project.build.testOutputDirectory}"
                      fork="true" failonerror="true">
                  <arg file="${project.build.directory}/hafensim.bash"/>
                </java>
                <!-- For the launcher, which keeps its class-data archive only while this holds. -->
                <checksum file="${tool}" algorithm="SHA-256" fileext=".sha256"
                          todir="${project.build.directory}" forceoverwrite="true"/>
                <!-- For NoticesTest: the jars that hafensim.jar is made of. -->
                <echo file="${project.build.directory}/bundled.classpath" encoding="UTF-8"
                      message="${toString:maven.runtime.classpath}"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/assembly/archive.xml</descriptor>
              </descriptors>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>testCompile</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <skipTests>${skipArchiveTests}</skipTests>
              <systemPropertyVariables>
                <hafensim.release>${project.version}</hafensim.release>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

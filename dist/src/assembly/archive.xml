<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0"
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>zip</format>
  </formats>

  <!-- Modes are spelled out, so that the builder's umask does not show. -->
  <files>
    <file>
      <source>../hafensim</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>../recorder/target/hafensim-agent.jar</source>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>../replay/target/hafensim.jar</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>target/hafensim.jar.sha256</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
      <lineEnding>lf</lineEnding>
    </file>
    <file>
      <source>target/hafensim.bash</source>
      <outputDirectory>completion</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>../recorder/src/main/protobuf/hlog.proto</source>
      <outputDirectory>schemas</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>../scenarios/scenario.schema.json</source>
      <outputDirectory>schemas</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory/>
      <includes>
        <include>hafensim.cmd</include>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>THIRD-PARTY.txt</include>
        <include>docs/**</include>
        <include>scenarios/**</include>
        <include>examples/**</include>
        <!-- What the docs, the scenarios and the launcher's warm-up play. -->
        <include>fixtures/README.md</include>
        <include>fixtures/cases/*/session.rec</include>
        <include>fixtures/cases/*/flags</include>
        <include>fixtures/reports/swapped-*.yaml</include>
        <include>fixtures/resources/**</include>
        <include>fixtures/format-*/**</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/../recorder/src/main/resources/hafensim/internal/recorder/profile</directory>
      <outputDirectory>profiles</outputDirectory>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.talus</groupId>
    <artifactId>talus-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>talus-judge</artifactId>
  <name>Talus judge problems</name>

  <dependencies>
    <dependency>
      <groupId>dev.talus</groupId>
      <artifactId>talus-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- It is loaded only on Windows. -->
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <version>5.19.1</version>
    </dependency>
  </dependencies>

  <properties>
    <argLine>${short-lived.jvm}</argLine>
  </properties>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.offshoot</groupId>
    <artifactId>offshoot</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>offshoot-isolation</artifactId>
  <description>What the engine's sandbox and the service's have in common.</description>
</project>

<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>sample</groupId>
    <artifactId>shop</artifactId>
    <version>1</version>
  </parent>
  <artifactId>prices</artifactId>
</project>

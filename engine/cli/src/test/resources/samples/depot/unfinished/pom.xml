<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>sample</groupId><artifactId>depot</artifactId><version>1</version></parent>
  <artifactId>unfinished</artifactId>
</project>

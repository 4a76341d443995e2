<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>sample</groupId>
  <artifactId>depot</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <modules><module>parcels</module><module>unfinished</module></modules>
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>
  <profiles>
    <profile><id>ci</id><properties><argLine>-Ddepot=north --add-opens java.base/java.util=depot,ALL-UNNAMED</argLine></properties></profile>
  </profiles>
  <build>
    <plugins>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version>
        <configuration>
          <annotationProcessorPaths>
            <path><groupId>org.projectlombok</groupId><artifactId>lombok</artifactId><version>1.18.42</version></path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version>
        <configuration>
          <properties>
            <configurationParameters>junit.jupiter.displayname.generator.default = org.junit.jupiter.api.DisplayNameGenerator$Simple</configurationParameters>
          </properties>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.jacoco</groupId><artifactId>jacoco-maven-plugin</artifactId><version>0.8.16</version>
        <executions><execution><goals><goal>prepare-agent</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.judge</groupId>
  <artifactId>judge-parent</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <licenses>
    <license><name>MIT</name></license>
  </licenses>

  <modules>
    <module>judge-core</module>
    <module>reference-solutions</module>
    <module>problems</module>
    <module>judge-server</module>
    <module>judge-cli</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <jackson.version>2.23.0</jackson.version>
    <formatter.version>1.28.0</formatter.version>
    <!-- Test classes share one JVM, so that its code and the judge's compiler warm up only once. -->
    <tests.parallel>
      junit.jupiter.execution.parallel.enabled = true
      junit.jupiter.execution.parallel.mode.classes.default = concurrent
      junit.jupiter.execution.parallel.config.strategy = fixed
      junit.jupiter.execution.parallel.config.fixed.parallelism = 3
      junit.jupiter.execution.parallel.config.executor-service = WORKER_THREAD_POOL
    </tests.parallel>
    <errorprone>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/generated-sources/.*</errorprone>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin><artifactId>maven-antrun-plugin</artifactId><version>3.2.0</version></plugin>
        <plugin><artifactId>maven-assembly-plugin</artifactId><version>3.8.0</version></plugin>
        <plugin><artifactId>maven-clean-plugin</artifactId><version>3.5.0</version></plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <!-- Spares every command the start-up of invokedynamic string concatenation. -->
            <compilerArgs><arg>-XDstringConcat=inline</arg></compilerArgs>
          </configuration>
        </plugin>
        <plugin><artifactId>maven-failsafe-plugin</artifactId><version>3.6.1</version></plugin>
        <plugin><artifactId>maven-install-plugin</artifactId><version>3.2.0</version></plugin>
        <plugin><artifactId>maven-jar-plugin</artifactId><version>3.5.1</version></plugin>
        <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx1g</argLine>
            <properties><configurationParameters>${tests.parallel}</configurationParameters></properties>
            <runOrder>alphabetical</runOrder>
            <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
            <environmentVariables>
              <LC_ALL>C.UTF-8</LC_ALL>
              <JUDGE_CACHE>${maven.multiModuleProjectDirectory}/judge-core/target/test-cache</JUDGE_CACHE>
            </environmentVariables>
          </configuration>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <googleJavaFormat><version>${formatter.version}</version></googleJavaFormat>
              <removeUnusedImports/>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- -Dquick builds without checks, in a folder of its own so that unchecked classes never
         pass for checked ones. ./judge uses it. -->
    <profile>
      <id>quick</id>
      <activation><property><name>quick</name></property></activation>
      <build><directory>${project.basedir}/target/quick</directory></build>
    </profile>
    <!-- The other tests are about isolation, or use Linux's shell, signals and /proc. -->
    <profile>
      <id>not-linux</id>
      <activation><os><name>!Linux</name></os></activation>
      <properties>
        <surefire.includesFile>${maven.multiModuleProjectDirectory}/.mvn/portable-tests.txt</surefire.includesFile>
        <skipITs>true</skipITs>
      </properties>
    </profile>
    <!-- No one version of the formatter runs on both JDK 17 and 25. -->
    <profile>
      <id>newer-formatter</id>
      <activation><jdk>[25,)</jdk></activation>
      <properties><formatter.version>1.30.0</formatter.version></properties>
    </profile>
    <!-- These tools hook into the compiler, so they are not run on a JDK newer than they are. -->
    <profile>
      <id>checks</id>
      <activation>
        <jdk>[17,26)</jdk>
        <property><name>!quick</name></property>
      </activation>
      <properties><maven.compiler.failOnWarning>true</maven.compiler.failOnWarning></properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.judge -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>${errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals><goal>check</goal></goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

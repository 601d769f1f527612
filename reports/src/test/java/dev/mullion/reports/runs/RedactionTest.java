package dev.mullion.reports.runs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedactionTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '`',
      textBlock =
          """
          /home/ada/jdk/bin/java -> ~/jdk/bin/java
          /Users/ada -> ~
          /root/.m2/a.jar:/var/home/ada/b.jar -> ~/.m2/a.jar:~/b.jar
          C:\\Users\\Ada Lovelace\\jdk\\java.exe -> ~\\jdk\\java.exe
          c:/users/ada/jdk -> ~/jdk
          /mnt/c/Users/ada/jdk -> ~/jdk
          -javaagent:/home/ada/agent.jar=on -> -javaagent:~/agent.jar=on
          at file:///home/ada/A.java -> at file://~/A.java
          """)
  void homeDirectoriesOfAnySystemBecomeATilde(String text, String expected) {
    assertThat(Redaction.apply(text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '`',
      textBlock =
          """
          -Ddb.password=two words -> -Ddb.password=***
          -DAPI_KEY=a=b -> -DAPI_KEY=***
          -Drepo/:_authToken=abc -> -Drepo/:_authToken=***
          -Daws.secretAccessKey=$1 -> -Daws.secretAccessKey=***
          java -Dgithub.token=abc -Xmx1g -> java -Dgithub.token=*** -Xmx1g
          java -Dpwd="two words" -Xmx1g -> java -Dpwd=*** -Xmx1g
          java '-Dsecret=two words' -Xmx1g -> java '-Dsecret=***' -Xmx1g
          -Ddb=postgres://ada:abc@db/x -> -Ddb=postgres://***@db/x
          -Ddb=postgres://ada:a@c@db/x -> -Ddb=postgres://***@db/x
          -Ddb=jdbc:x://db?user=ada&password=abc&ssl=1 -> -Ddb=jdbc:x://db?user=ada&password=***&ssl=1
          -javaagent:a.jar=apiKey=abc,port=1 -> -javaagent:a.jar=apiKey=***,port=1
          """)
  void theValuesOfSecretLookingPropertiesAreHidden(String text, String expected) {
    assertThat(Redaction.apply(text)).isEqualTo(expected);
    assertThat(Redaction.apply(expected)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-Xmx2g",
        "-Dio.netty.leakDetection.level=disabled",
        "--add-opens=java.base/java.nio=ALL-UNNAMED",
        "/usr/lib/jvm/bin/java",
        "/opt/rootless/tree/root",
        "keySize=16",
        "f('agent');event.key=='n'",
        "ns/op"
      })
  void otherTextIsLeftAlone(String text) {
    assertThat(Redaction.apply(text)).isEqualTo(text);
  }

  @Test
  void thisUsersHomeGoesWhereverItIs() {
    assertThat(Redaction.apply(System.getProperty("user.home") + "/a")).isEqualTo("~/a");
  }
}

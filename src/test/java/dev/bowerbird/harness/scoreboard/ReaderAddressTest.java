package dev.bowerbird.harness.scoreboard;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReaderAddressTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mongodb://db.example                                                         | mongodb://ro:pw@db.example/studio?authSource=studio
            mongodb://root:s%40cret@a.example:1,b.example:2/x?replicaSet=r&authSource=admin | mongodb://ro:pw@a.example:1,b.example:2/studio?authSource=studio&replicaSet=r
            mongodb+srv://root:secret@db.example/?proxyPassword=secret&tls=true          | mongodb+srv://ro:pw@db.example/studio?authSource=studio&tls=true
            """)
    void itReachesTheSameServersWithNoneOfTheStudiosSecrets(String studio, String expected) {
        assertThat(ReaderAddress.of(studio, "studio", "ro", "pw")).isEqualTo(expected);
    }
}

package dev.bowerbird.providers.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            WebCal://Example.org/my calendar.ics | https://example.org/my%20calendar.ics
            http://bücher.example/größe?q=100%#x | http://xn--bcher-kva.example/gr%C3%B6%C3%9Fe?q=100%25
            https://me@home:pw@example.org:8443  | https://me%40home:pw@example.org:8443
            http://[2001:db8::1]:81/a%20b        | http://[2001:db8::1]:81/a%20b
            """)
    void readsAddressesAsTheyAreWritten(String typed, URI meant) {
        assertThat(Addresses.parse(typed)).contains(meant);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "file:///notes.txt",
                "ftp://example.org/a",
                "javascript:alert(1)",
                "jar:http://example.org/a!/b",
                "http://",
                "http://a b/",
                "http://example.org:99999/",
                "example.org"
            })
    void onlyTheWebIsAnAddress(String typed) {
        assertThat(Addresses.parse(typed)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "b, https://example.org/news/b",
        "?page=2, https://example.org/news/a?page=2",
        "../c d, https://example.org/c%20d",
        "//other.example/e, https://other.example/e"
    })
    void resolvesRelativeLinks(String link, URI meant) {
        assertThat(Addresses.resolve(URI.create("https://example.org/news/a?x=1"), link))
                .contains(meant);
    }

    @Test
    void namesHoldNoSecrets() {
        URI address = Addresses.typed(
                "https://me:pw@example.org/private-abc/basic.ics;jsessionid=s?p=4&token=t&utm_source=u");

        assertThat(Addresses.pageName(address)).isEqualTo("https://example.org/private-abc/basic.ics?p=4");
        assertThat(Addresses.sourceName(Addresses.typed("https://me:pw@example.org/private-abc/basic.ics?t=1")))
                .isEqualTo("example.org (basic.ics)");
        assertThat(Addresses.sourceName(Addresses.typed("https://example.org/k3y9f8a7.ics")))
                .isEqualTo("example.org");
    }
}

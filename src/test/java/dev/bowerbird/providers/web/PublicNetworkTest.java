package dev.bowerbird.providers.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These only classify addresses; nothing connects to them. */
class PublicNetworkTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "10.0.0.1",
                "100.64.0.0",
                "100.127.255.255",
                "127.0.0.1",
                "127.255.0.9",
                "169.254.10.20",
                "172.16.0.0",
                "172.31.255.255",
                "192.0.0.8",
                "192.168.1.1",
                "198.19.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "fe80::1",
                "fec0::1",
                "fc00::1",
                "fd12:3456::1",
                "ff02::1",
                "::ffff:127.0.0.1",
                "::ffff:a00:1",
                "::10.0.0.1",
                "::ffff:0:a00:1",
                "64:ff9b::10.0.0.1",
                "64:ff9b:1::1",
                "2002:7f00:1::",
                "2001:0:1::1",
                "2001:db8::1"
            })
    void specialAddressesAreNotPublic(String literal) {
        assertThat(PublicNetwork.holds(InetAddress.ofLiteral(literal))).isFalse();
        assertThat(PublicNetwork.mayHold(literal.contains(":") ? "[" + literal + "]" : literal))
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "9.255.255.255",
                "11.0.0.0",
                "100.63.255.255",
                "100.128.0.0",
                "172.15.255.255",
                "172.32.0.0",
                "192.169.0.0",
                "223.255.255.255",
                "2620:0:1::1",
                "2a00:1::1",
                "2001:4000::1",
                "::ffff:11.0.0.1",
                "64:ff9b::11.0.0.1"
            })
    void theirNeighboursAre(String literal) {
        assertThat(PublicNetwork.holds(InetAddress.ofLiteral(literal))).isTrue();
        assertThat(PublicNetwork.mayHold(literal.contains(":") ? "[" + literal + "]" : literal))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2130706433",
                "0x7f000001",
                "0x7F.0.0.1",
                "0177.0.0.1",
                "012.0.0.1",
                "127.1",
                "127.0.0.1.",
                "1.2.3.256",
                "0",
                "localhost",
                "LOCALHOST.",
                "app.localhost",
                "printer.local",
                "db.internal",
                "intranet",
                "[fe80::1%1]"
            })
    void oddSpellingsAndLocalNamesAreRuledOutUnresolved(String host) {
        assertThat(PublicNetwork.mayHold(host)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"example.org", "123.example.org.", "local.example.org"})
    void otherNamesAreLeftToTheResolver(String host) {
        assertThat(PublicNetwork.mayHold(host)).isTrue();
    }
}

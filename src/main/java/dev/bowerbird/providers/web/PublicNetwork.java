package dev.bowerbird.providers.web;

import java.math.BigInteger;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the public internet from everything else, after IANA's registries of special-purpose addresses. */
final class PublicNetwork {
    private static final List<Range> SPECIAL_V4 = ranges(
            "0.0.0.0/8", // this machine
            "10.0.0.0/8", // private
            "100.64.0.0/10", // carrier-grade NAT
            "127.0.0.0/8", // loopback
            "168.63.129.16/32", // Azure's host services
            "169.254.0.0/16", // link-local
            "172.16.0.0/12", // private
            "192.0.0.0/24", // protocol assignments
            "192.0.2.0/24", // documentation
            "192.88.99.0/24", // 6to4 relays
            "192.168.0.0/16", // private
            "198.18.0.0/15", // benchmarks
            "198.51.100.0/24", // documentation
            "203.0.113.0/24", // documentation
            "224.0.0.0/3"); // multicast, reserved and broadcast

    private static final List<Range> GLOBAL_V6 = ranges("2000::/3");
    private static final List<Range> SPECIAL_V6 = ranges(
            "2001::/23", // protocol assignments, among them Teredo tunnels
            "2001:db8::/32", // documentation
            "2002::/16", // 6to4 tunnels
            "3fff::/20"); // documentation

    /** How a network with only IPv6 reaches the IPv4 address in the last four bytes. */
    private static final List<Range> NAT64 = ranges("64:ff9b::/96");

    private static final Pattern NUMBER = Pattern.compile("\\d+|0x\\p{XDigit}*");
    private static final Pattern PLAIN_V4 = Pattern.compile("((0|[1-9]\\d{0,2})\\.){3}(0|[1-9]\\d{0,2})");
    private static final Set<String> LOCAL_DOMAINS = Set.of("localhost", "local", "internal", "lan", "home", "arpa");

    private PublicNetwork() {}

    static boolean holds(InetAddress address) {
        if (address instanceof Inet4Address) {
            return !isIn(SPECIAL_V4, address);
        }
        if (isIn(NAT64, address)) {
            return holds(lastFourBytes(address));
        }
        return isIn(GLOBAL_V6, address) && !isIn(SPECIAL_V6, address);
    }

    /**
     * False when the spelling alone rules a host out. Numbers in octal, hex or short form are ruled out whatever they
     * mean, since resolvers disagree on that.
     */
    static boolean mayHold(String host) {
        String name = host.toLowerCase(Locale.ROOT).replaceFirst("\\.$", "");
        if (name.contains(":") || PLAIN_V4.matcher(name).matches()) {
            try {
                return holds(InetAddress.ofLiteral(name));
            } catch (IllegalArgumentException malformed) {
                return false;
            }
        }
        String domain = name.substring(name.lastIndexOf('.') + 1);
        return name.contains(".") && !NUMBER.matcher(domain).matches() && !LOCAL_DOMAINS.contains(domain);
    }

    private static InetAddress lastFourBytes(InetAddress address) {
        try {
            return InetAddress.getByAddress(Arrays.copyOfRange(address.getAddress(), 12, 16));
        } catch (UnknownHostException impossible) {
            throw new IllegalStateException("Four bytes are an address", impossible);
        }
    }

    private static boolean isIn(List<Range> ranges, InetAddress address) {
        return ranges.stream().anyMatch(range -> range.contains(address));
    }

    private static List<Range> ranges(String... blocks) {
        return Stream.of(blocks)
                .map(block -> block.split("/", 2))
                .map(parts -> new Range(parts[0], Integer.parseInt(parts[1])))
                .toList();
    }

    /** Not Netty's IpSubnetFilterRule, which finds fe80::1 inside 2000::/3. */
    private record Range(String start, int bits) {
        boolean contains(InetAddress address) {
            // Parsed here, since a native image cannot hold an InetAddress in a static field.
            InetAddress first = InetAddress.ofLiteral(start);
            return address.getAddress().length == first.getAddress().length
                    && prefix(address).equals(prefix(first));
        }

        private BigInteger prefix(InetAddress address) {
            byte[] bytes = address.getAddress();
            return new BigInteger(1, bytes).shiftRight(bytes.length * Byte.SIZE - bits);
        }
    }
}

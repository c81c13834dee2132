package dev.bowerbird.evolution.remote;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URL;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jgit.transport.http.HttpConnection;
import org.eclipse.jgit.transport.http.HttpConnectionFactory;
import org.eclipse.jgit.transport.http.JDKHttpConnection;
import org.jspecify.annotations.Nullable;

/** How much one exchange with a remote may take. JGit limits only how long a remote may be silent. */
public record Allowance(Duration time, Duration silence, long bytes) {
    public static final Allowance USUAL = new Allowance(Duration.ofMinutes(2), Duration.ofSeconds(20), 200L << 20);

    /** The connections for one exchange, whose time starts now. */
    HttpConnectionFactory connections() {
        return new Meter(this);
    }

    private static final class Meter implements HttpConnectionFactory {
        private final Allowance allowance;
        private final long started = System.nanoTime();
        private final AtomicLong received = new AtomicLong();

        Meter(Allowance allowance) {
            this.allowance = allowance;
        }

        @Override
        public HttpConnection create(URL url) throws IOException {
            return create(url, null);
        }

        @Override
        public HttpConnection create(URL url, @Nullable Proxy proxy) throws IOException {
            return new JDKHttpConnection(url, proxy) {
                @Override
                public InputStream getInputStream() throws IOException {
                    return metered(super.getInputStream());
                }
            };
        }

        private InputStream metered(InputStream source) {
            return new FilterInputStream(source) {
                @Override
                public int read() throws IOException {
                    spend(1);
                    return in.read();
                }

                @Override
                public int read(byte[] buffer, int offset, int length) throws IOException {
                    int count = in.read(buffer, offset, length);
                    spend(Math.max(count, 0));
                    return count;
                }
            };
        }

        private void spend(int count) throws IOException {
            if (received.addAndGet(count) > allowance.bytes()) {
                throw new IOException("it sent more than the limit of %d MB".formatted(allowance.bytes() >> 20));
            }
            if (System.nanoTime() - started > allowance.time().toNanos()) {
                throw new IOException("it took more than %d seconds"
                        .formatted(allowance.time().toSeconds()));
            }
        }
    }
}

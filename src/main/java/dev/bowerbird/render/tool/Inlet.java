package dev.bowerbird.render.tool;

import java.io.IOException;
import java.io.OutputStream;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A Unix socket that one program reads its input from. Frames pass through it for a third of what a pipe costs. */
final class Inlet implements AutoCloseable {
    /** Room for a whole frame, so that the two programs need not take turns over each. The system may give less. */
    private static final int BUFFER_BYTES = 4 << 20;

    private final Path file;
    private final ServerSocketChannel listener;

    private Inlet(Path file, ServerSocketChannel listener) {
        this.file = file;
        this.listener = listener;
    }

    /** Empty where there can be no socket: its path may have only some hundred bytes. The folder must be private. */
    static Optional<Inlet> at(Path file) {
        try {
            Inlet inlet = new Inlet(file, ServerSocketChannel.open(StandardProtocolFamily.UNIX));
            try {
                inlet.listener.bind(UnixDomainSocketAddress.of(file));
                return Optional.of(inlet);
            } catch (IOException unfit) {
                inlet.listener.close();
                return Optional.empty();
            }
        } catch (IOException | UnsupportedOperationException unsupported) {
            return Optional.empty();
        }
    }

    String url() {
        return "unix:" + file.toAbsolutePath();
    }

    /** Waits for the program to connect, or for {@link #close}. */
    OutputStream accept() throws IOException {
        try {
            SocketChannel socket = listener.accept();
            widen(socket);
            return Channels.newOutputStream(socket);
        } finally {
            close();
        }
    }

    private static void widen(SocketChannel socket) {
        try {
            socket.setOption(StandardSocketOptions.SO_SNDBUF, BUFFER_BYTES);
        } catch (IOException refused) {
            // The usual buffer works too.
        }
    }

    @Override
    public synchronized void close() {
        try {
            listener.close();
            Files.deleteIfExists(file);
        } catch (IOException left) {
            // It goes with its scratch folder.
        }
    }
}

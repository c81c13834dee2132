package dev.bowerbird.core.lease;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.UUID;

/**
 * A process, named so that another can tell whether it has died.
 *
 * @param place the same for two processes only if each can see the other under its pid. Containers may share a host
 *     name and a pid, so on Linux it names the kernel's boot and the pid namespace too
 * @param started in ticks since the boot, which tells it from a later process with its pid; 0 where that is not known
 */
record Holder(String place, long pid, long started) {
    private static final Path PROC = Path.of("/proc");

    /** Counted from the field that follows the command's name in /proc/PID/stat. */
    private static final int STATE = 0;

    private static final int START_TIME = 19;

    static Holder thisProcess() {
        long pid = ProcessHandle.current().pid();
        try {
            if (!System.getProperty("os.name").equals("Linux")) {
                return new Holder(InetAddress.getLocalHost().getHostName(), pid, 0);
            }
            if (Files.readSymbolicLink(PROC.resolve("self")).toString().equals(Long.toString(pid))) {
                return new Holder(linuxPlace(), pid, Long.parseLong(status(pid)[START_TIME]));
            }
            // This /proc is another namespace's, and says nothing about our neighbours.
            return nowhere(pid);
        } catch (IOException unknown) {
            return nowhere(pid);
        }
    }

    /** False whenever it cannot be told. */
    boolean knowsDead(Holder other) {
        if (equals(other)) {
            return false;
        }
        if (!place.equals(other.place)) {
            return false;
        }
        if (other.started == 0) {
            return ProcessHandle.of(other.pid).isEmpty();
        }
        try {
            String[] status = status(other.pid);
            return status[STATE].equals("Z") || Long.parseLong(status[START_TIME]) != other.started;
        } catch (NoSuchFileException gone) {
            return true;
        } catch (IOException unknown) {
            return false;
        }
    }

    /** With the user, since /proc may hide the processes of others. */
    private static String linuxPlace() throws IOException {
        return String.join(
                " ",
                Files.readString(PROC.resolve("sys/kernel/hostname")).strip(),
                Files.readString(PROC.resolve("sys/kernel/random/boot_id")).strip(),
                Files.readSymbolicLink(PROC.resolve("self/ns/pid")).toString(),
                System.getProperty("user.name"));
    }

    private static Holder nowhere(long pid) {
        return new Holder(UUID.randomUUID().toString(), pid, 0);
    }

    private static String[] status(long pid) throws IOException {
        String line = Files.readString(PROC.resolve(pid + "/stat"), StandardCharsets.ISO_8859_1);
        if (line.isBlank()) {
            throw new IOException("Process %d is ending".formatted(pid));
        }
        return line.substring(line.lastIndexOf(')') + 2).split(" ", -1);
    }
}

package dev.bowerbird.backup;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HexFormat;

/** A set of hashes that is kept in a temporary file, as a table with open addressing. It goes by their first 128 bits. */
final class NameSet implements Closeable {
    static final int DIGITS = 32;

    private static final int SLOT = DIGITS / 2;
    private static final long FIRST_SLOTS = 1 << 10;
    private static final byte[] FREE = new byte[SLOT];

    private FileChannel table = newTable();
    private long slots = FIRST_SLOTS;
    private long size;

    NameSet() throws IOException {}

    /** False when it was there already. */
    boolean add(String hex) throws IOException {
        byte[] name = HexFormat.of().parseHex(hex, 0, DIGITS);
        long slot = slotOf(name);
        if (Arrays.equals(read(table, slot), name)) {
            return false;
        }
        write(slot, name);
        size++;
        if (size > slots / 2) {
            grow();
        }
        return true;
    }

    boolean contains(String hex) throws IOException {
        byte[] name = HexFormat.of().parseHex(hex, 0, DIGITS);
        return Arrays.equals(read(table, slotOf(name)), name);
    }

    /** Stands for those that the other set lacks. It is 0 when there is none. */
    long fingerprintWithout(NameSet other) throws IOException {
        long fingerprint = 0;
        for (long slot = 0; slot < slots; slot++) {
            byte[] name = read(table, slot);
            if (!Arrays.equals(name, FREE) && !other.contains(HexFormat.of().formatHex(name))) {
                fingerprint += ByteBuffer.wrap(name).getLong();
            }
        }
        return fingerprint;
    }

    @Override
    public void close() throws IOException {
        table.close();
    }

    /** The one that holds it, or else the free one where it belongs. */
    private long slotOf(byte[] name) throws IOException {
        for (long slot = Math.floorMod(ByteBuffer.wrap(name).getLong(), slots); ; slot = (slot + 1) % slots) {
            byte[] there = read(table, slot);
            if (Arrays.equals(there, name) || Arrays.equals(there, FREE)) {
                return slot;
            }
        }
    }

    private void grow() throws IOException {
        long oldSlots = slots;
        try (FileChannel old = table) {
            table = newTable();
            slots *= 4;
            for (long slot = 0; slot < oldSlots; slot++) {
                byte[] name = read(old, slot);
                if (!Arrays.equals(name, FREE)) {
                    write(slotOf(name), name);
                }
            }
        }
    }

    private void write(long slot, byte[] name) throws IOException {
        table.write(ByteBuffer.wrap(name), slot * SLOT);
    }

    /** What lies past the file's end is free. */
    private static byte[] read(FileChannel table, long slot) throws IOException {
        ByteBuffer name = ByteBuffer.allocate(SLOT);
        table.read(name, slot * SLOT);
        return name.array();
    }

    private static FileChannel newTable() throws IOException {
        return FileChannel.open(
                Files.createTempFile("bowerbird-", ".names"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }
}

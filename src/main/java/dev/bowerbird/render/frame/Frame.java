package dev.bowerbird.render.frame;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A video frame as the encoder takes it: planar YUV 4:2:0, BT.709, limited range. Both sides are even. */
public final class Frame {
    /** In samples: few enough for the fastest cache. */
    private static final int CHUNK = 4096;

    private final List<Plane> planes;

    public Frame(int width, int height) {
        planes = List.of(new Plane(width, height), new Plane(width / 2, height / 2), new Plane(width / 2, height / 2));
    }

    public Frame(Layout layout) {
        this(layout.width(), layout.height());
    }

    /** Luma, then the two colour planes. */
    public List<Plane> planes() {
        return planes;
    }

    public Plane plane(int index) {
        return planes.get(index);
    }

    /** The other frame must fit inside this one, at an even position. */
    public void paste(Frame other, int left, int top) {
        plane(0).paste(other.plane(0), left, top);
        plane(1).paste(other.plane(1), left / 2, top / 2);
        plane(2).paste(other.plane(2), left / 2, top / 2);
    }

    /** The samples as they are, plane after plane. */
    public void write(OutputStream output) throws IOException {
        for (Plane plane : planes) {
            output.write(plane.samples());
        }
    }

    /** Replaces the samples with those that a frame of this size wrote. */
    public void read(Path file) throws IOException {
        try (DataInputStream input = new DataInputStream(Files.newInputStream(file))) {
            for (Plane plane : planes) {
                input.readFully(plane.samples());
            }
        }
    }

    /** Moves every pixel towards a colour, by a share from 0 to 1. */
    public void tint(int rgb, double share) {
        int[] target = Bt709.samples(rgb);
        byte[] colour = new byte[CHUNK];
        for (int index = 0; index < planes.size(); index++) {
            Arrays.fill(colour, (byte) target[index]);
            blend(plane(index).samples(), share, (_, _) -> colour);
        }
    }

    /** Lets another frame of this size show through, by a share from 0 to 1. */
    public void mix(Frame other, double share) {
        byte[] theirs = new byte[CHUNK];
        for (int index = 0; index < planes.size(); index++) {
            byte[] samples = other.plane(index).samples();
            blend(plane(index).samples(), share, (from, length) -> load(samples, from, length, theirs));
        }
    }

    /** Shifts this frame to the right by a share of its width, and fills the gap with the right side of the other. */
    public void slideAfter(Frame other, double share) {
        int lumaShift = 2 * (int) Math.round(share * plane(1).width());
        for (int index = 0; index < planes.size(); index++) {
            byte[] ours = plane(index).samples();
            int width = plane(index).width();
            int shift = index == 0 ? lumaShift : lumaShift / 2;
            for (int row = 0; row < ours.length; row += width) {
                System.arraycopy(ours, row, ours, row + shift, width - shift);
                System.arraycopy(other.plane(index).samples(), row + width - shift, ours, row, shift);
            }
        }
    }

    private static void blend(byte[] samples, double share, Chunks other) {
        int weight = (int) Math.round(share * 256);
        byte[] ours = new byte[CHUNK];
        for (int from = 0; from < samples.length; from += CHUNK) {
            int length = Math.min(CHUNK, samples.length - from);
            PackedSamples.blend(load(samples, from, length, ours), other.at(from, length), weight, ours, 0, CHUNK);
            System.arraycopy(ours, 0, samples, from, length);
        }
    }

    private static byte[] load(byte[] samples, int from, int length, byte[] chunk) {
        System.arraycopy(samples, from, chunk, 0, length);
        return chunk;
    }

    /** Gives a run of a plane's samples, at the start of a whole chunk. */
    private interface Chunks {
        byte[] at(int from, int length);
    }
}

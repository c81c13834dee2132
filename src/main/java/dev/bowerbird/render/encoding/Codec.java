package dev.bowerbird.render.encoding;

import dev.bowerbird.render.tool.Ffmpeg;

/** What compresses the frames, and how it is set. Two stretches from equal codecs can be joined without a new encode. */
public sealed interface Codec {

    /** As the provenance gives it. */
    String name();

    /** ffmpeg's options for it, the filters included. */
    String options(String filters);

    /** Adds what must come before the input. */
    default void open(Ffmpeg.Command command) {}

    /** The number of threads changes the bytes. */
    record X264(String preset, int crf, int threads, boolean slow) implements Codec {

        @Override
        public String name() {
            return "libx264";
        }

        @Override
        public String options(String filters) {
            // "stitchable" makes the headers the same for any content.
            // The one thread that would plan the frames keeps the others waiting, so there are two.
            String parameters = "stitchable=1:lookahead-threads=2";
            // The slow presets would hold up to 60 frames ahead.
            return "-vf %s -c:v libx264 -profile:v high -8x8dct 1 -x264-params %s -preset %s -crf %s -threads %s%s"
                    .formatted(filters, parameters, preset, crf, threads, slow ? " -rc-lookahead 10" : "");
        }
    }

    record Nvenc(int quality) implements Codec {

        @Override
        public String name() {
            return "h264_nvenc";
        }

        @Override
        public String options(String filters) {
            return "-vf %s -c:v h264_nvenc -profile:v high -preset p4 -rc vbr -cq %s -b:v 0"
                    .formatted(filters, quality);
        }
    }

    record Vaapi(int quality, String device) implements Codec {

        @Override
        public String name() {
            return "h264_vaapi";
        }

        @Override
        public void open(Ffmpeg.Command command) {
            command.with("-vaapi_device").text(device);
        }

        @Override
        public String options(String filters) {
            return "-vf %s,format=nv12,hwupload -c:v h264_vaapi -profile:v high -rc_mode CQP -qp %s"
                    .formatted(filters, quality);
        }
    }

    /** It has a constant quality only on Apple's own chips, so it gets a bit rate. */
    record VideoToolbox(int kilobitsASecond) implements Codec {

        @Override
        public String name() {
            return "h264_videotoolbox";
        }

        @Override
        public String options(String filters) {
            return "-vf %s -c:v h264_videotoolbox -profile:v high -b:v %sk".formatted(filters, kilobitsASecond);
        }
    }
}

package dev.bowerbird.cluster;

import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Json;
import dev.bowerbird.item.Storyboard;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What a Job is to render. It holds nothing of who asked, or when, so equal renders have one name. */
@RegisterForReflection
record Order(int format, Storyboard storyboard, List<Medium> media) {
    static final int FORMAT = 1;

    private static final String PREFIX = "render-";

    /** With the prefix, and what Kubernetes adds to name a pod, it stays within 63 characters. */
    private static final int DIGITS = 40;

    @RegisterForReflection
    record Medium(String file, String sha256) {}

    Order {
        media = List.copyOf(media);
    }

    /** A file that is missing is left out, and the renderer then notes it as it would here. */
    static Order of(Storyboard storyboard, Path mediaFolder) throws IOException {
        List<Medium> media = new ArrayList<>();
        for (String file : storyboard.media()) {
            if (isPlainName(file) && Files.isRegularFile(mediaFolder.resolve(file))) {
                media.add(new Medium(file, Hashes.of(mediaFolder.resolve(file))));
            }
        }
        return new Order(FORMAT, storyboard, media);
    }

    static boolean isPlainName(String file) {
        return file.matches("[^./\\\\\\p{Cc}][^/\\\\\\p{Cc}]*");
    }

    static boolean isName(String typed) {
        return typed.matches(PREFIX + "[0-9a-f]{" + DIGITS + "}");
    }

    /** The name of the Job whose order is written so. */
    static String nameOf(String json) {
        return PREFIX + Hashes.of(json).substring(0, DIGITS);
    }

    String json() throws IOException {
        return Json.mapper().writeValueAsString(this);
    }
}

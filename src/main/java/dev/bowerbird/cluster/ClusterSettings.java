package dev.bowerbird.cluster;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Tools;
import dev.bowerbird.providers.bucket.BucketSettings;
import java.util.Locale;
import java.util.Optional;

/**
 * Where renders run as Kubernetes Jobs.
 *
 * @param atOnce how many Jobs one channel's cycle keeps going
 */
public record ClusterSettings(String namespace, int atOnce, BucketSettings bucket) {
    public static final String BACKEND = "BOWERBIRD_RENDER_BACKEND";
    static final String NAMESPACE = "BOWERBIRD_RENDER_NAMESPACE";
    static final String AT_ONCE = "BOWERBIRD_RENDER_JOBS";

    private static final String USUAL_NAMESPACE = "bowerbird-render";
    private static final int USUAL_AT_ONCE = 4;
    private static final int MOST_AT_ONCE = 16;

    /** Empty when renders are local. Calls nobody. */
    public static Optional<ClusterSettings> read(Tools tools) {
        String backend = tools.variable(BACKEND).orElse("local").strip();
        return switch (backend.toLowerCase(Locale.ROOT)) {
            case "local" -> Optional.empty();
            case "kubernetes" -> Optional.of(new ClusterSettings(namespace(tools), atOnce(tools), bucket(tools)));
            default ->
                throw new BadInputException("%s is \"%s\". Give local or kubernetes.".formatted(BACKEND, backend));
        };
    }

    /** Both ends of a Job need it. */
    public static BucketSettings bucket(Tools tools) {
        return BucketSettings.read(tools)
                .orElseThrow(() -> new BadInputException(
                        "Render Jobs move their media through S3 storage. Set %s, %s and their keys: see docs/kubernetes.md."
                                .formatted(BucketSettings.ENDPOINT, BucketSettings.BUCKET)));
    }

    private static String namespace(Tools tools) {
        String name = tools.variable(NAMESPACE).orElse(USUAL_NAMESPACE).strip();
        if (!name.matches("[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?")) {
            throw new BadInputException(
                    "%s is \"%s\". Give a namespace's name, such as %s.".formatted(NAMESPACE, name, USUAL_NAMESPACE));
        }
        return name;
    }

    private static int atOnce(Tools tools) {
        String typed =
                tools.variable(AT_ONCE).orElse(Integer.toString(USUAL_AT_ONCE)).strip();
        int count = typed.matches("\\d{1,3}") ? Integer.parseInt(typed) : 0;
        if (count < 1 || count > MOST_AT_ONCE) {
            throw new BadInputException(
                    "%s is \"%s\". Give a number from 1 to %d.".formatted(AT_ONCE, typed, MOST_AT_ONCE));
        }
        return count;
    }
}

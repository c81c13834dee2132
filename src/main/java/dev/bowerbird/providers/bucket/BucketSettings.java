package dev.bowerbird.providers.bucket;

import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Tools;
import java.net.URI;
import java.util.Optional;

/**
 * Where S3-compatible storage is. It comes from the environment alone, as it must be known on an empty disk.
 *
 * @param prefix what every key begins with: empty, or ending in a slash
 */
public record BucketSettings(
        URI endpoint, String region, String name, String prefix, String accessKey, String secretKey) {

    public static final String ENDPOINT = "BOWERBIRD_S3_ENDPOINT";
    public static final String REGION = "BOWERBIRD_S3_REGION";
    public static final String BUCKET = "BOWERBIRD_S3_BUCKET";
    public static final String PREFIX = "BOWERBIRD_S3_PREFIX";
    public static final String ACCESS_KEY = "BOWERBIRD_S3_ACCESS_KEY";
    public static final String SECRET_KEY = "BOWERBIRD_S3_SECRET_KEY";

    private static final String USUAL_REGION = "us-east-1";

    /** Empty when neither the endpoint nor the bucket is named. */
    public static Optional<BucketSettings> read(Tools tools) {
        if (tools.variable(ENDPOINT).isEmpty() && tools.variable(BUCKET).isEmpty()) {
            return Optional.empty();
        }
        String prefix = tools.variable(PREFIX).orElse("").strip().replaceAll("^/+|/+$", "");
        return Optional.of(new BucketSettings(
                endpoint(required(tools, ENDPOINT)),
                tools.variable(REGION).orElse(USUAL_REGION).strip(),
                required(tools, BUCKET),
                prefix.isEmpty() ? "" : prefix + "/",
                required(tools, ACCESS_KEY),
                required(tools, SECRET_KEY)));
    }

    /** Without the keys. */
    @Override
    public String toString() {
        return "the bucket %s at %s".formatted(name, endpoint.getHost());
    }

    private static String required(Tools tools, String variable) {
        return tools.variable(variable)
                .map(String::strip)
                .orElseThrow(() -> new BadInputException("%s is not set. S3 storage needs %s, %s, %s and %s."
                        .formatted(variable, ENDPOINT, BUCKET, ACCESS_KEY, SECRET_KEY)));
    }

    private static URI endpoint(String typed) {
        if (!typed.matches("(?i)https?://[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:\\d{1,5})?(/[\\w./-]*)?")) {
            throw new BadInputException(ENDPOINT + " is not an address such as https://s3.example.com. Correct it.");
        }
        return URI.create(typed);
    }
}

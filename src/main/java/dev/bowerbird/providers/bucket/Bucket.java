package dev.bowerbird.providers.bucket;

import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.core.WorkFailedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.awscore.defaultsmode.DefaultsMode;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** S3-compatible storage. Every method blocks, and throws {@link WorkFailedException} when the service fails. */
public final class Bucket implements AutoCloseable {

    private static final Duration TO_CONNECT = Duration.ofSeconds(10);
    private static final Duration TO_ANSWER = Duration.ofSeconds(60);

    public record Stored(String key, long bytes, Instant written) {}

    private final BucketSettings settings;
    private final S3Client client;

    public Bucket(BucketSettings settings) {
        this.settings = settings;
        // With its region, keys and mode given, the SDK never asks a cloud's metadata service for them.
        client = S3Client.builder()
                .endpointOverride(settings.endpoint())
                .region(Region.of(settings.region()))
                .credentialsProvider(StaticCredentialsProvider.create(
                        AwsBasicCredentials.create(settings.accessKey(), settings.secretKey())))
                .defaultsMode(DefaultsMode.STANDARD)
                // Not every service but Amazon's has host names for buckets, chunked signatures or the newer checksums.
                .serviceConfiguration(s3 -> s3.pathStyleAccessEnabled(true).chunkedEncodingEnabled(false))
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                .httpClientBuilder(UrlConnectionHttpClient.builder()
                        .connectionTimeout(TO_CONNECT)
                        .socketTimeout(TO_ANSWER))
                .build();
    }

    public void put(String key, Path file) {
        put(key, RequestBody.fromFile(file));
    }

    public void put(String key, byte[] bytes) {
        put(key, RequestBody.fromBytes(bytes));
    }

    /** Empty when there is no such key. The caller closes the stream. */
    public Optional<InputStream> open(String key) {
        return unlessMissing(() ->
                client.getObject(request -> request.bucket(settings.name()).key(settings.prefix() + key)));
    }

    /** The file appears whole or not at all. False when there is no such key. */
    public boolean download(String key, Path file) throws IOException {
        try (InputStream content = open(key).orElse(null)) {
            if (content != null) {
                WholeFiles.copy(content, file);
            }
            return content != null;
        }
    }

    public boolean has(String key) {
        return unlessMissing(() -> client.headObject(
                        request -> request.bucket(settings.name()).key(settings.prefix() + key)))
                .isPresent();
    }

    /** All whose key begins so, in the order of their keys. */
    public List<Stored> list(String start) {
        List<Stored> all = new ArrayList<>();
        each(start, all::add);
        return all;
    }

    /** As {@link #list}, with only a thousand in memory at a time. */
    public void each(String start, Consumer<Stored> visitor) {
        call(() -> {
            client.listObjectsV2Paginator(
                            request -> request.bucket(settings.name()).prefix(settings.prefix() + start))
                    .contents()
                    .forEach(found -> visitor.accept(new Stored(
                            found.key().substring(settings.prefix().length()), found.size(), found.lastModified())));
            return start;
        });
    }

    /** Safe to repeat. */
    public void delete(String key) {
        call(() ->
                client.deleteObject(request -> request.bucket(settings.name()).key(settings.prefix() + key)));
    }

    @Override
    public void close() {
        client.close();
    }

    private void put(String key, RequestBody body) {
        call(() -> client.putObject(request -> request.bucket(settings.name()).key(settings.prefix() + key), body));
    }

    private <T> Optional<T> unlessMissing(Supplier<T> request) {
        return call(() -> {
            try {
                return Optional.of(request.get());
            } catch (NoSuchKeyException missing) {
                return Optional.empty();
            }
        });
    }

    private <T> T call(Supplier<T> request) {
        try {
            return request.get();
        } catch (S3Exception e) {
            // The service's own message may quote the access key.
            throw new WorkFailedException(
                    "Storage failed: %s answered %d. %s".formatted(settings, e.statusCode(), advice(e.statusCode())));
        } catch (SdkException e) {
            throw new WorkFailedException(
                    "Storage failed: %s could not be reached. Check %s.".formatted(settings, BucketSettings.ENDPOINT),
                    e);
        }
    }

    private static String advice(int status) {
        return switch (status) {
            case 401, 403 -> "Check %s and %s.".formatted(BucketSettings.ACCESS_KEY, BucketSettings.SECRET_KEY);
            case 404 -> "Create the bucket, or check %s.".formatted(BucketSettings.BUCKET);
            case 301, 400 -> "Check %s.".formatted(BucketSettings.REGION);
            default -> "Try again later.";
        };
    }
}

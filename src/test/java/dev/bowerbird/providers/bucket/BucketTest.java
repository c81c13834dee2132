package dev.bowerbird.providers.bucket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bowerbird.core.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BucketTest {
    @TempDir
    Path folder;

    @Test
    void whatIsPutIsListedFetchedAndDeletedUnderItsOwnPrefix() throws IOException {
        Path file = Files.writeString(folder.resolve("sent"), "é".repeat(100_000));
        String key = "media/a b+c 第1.txt";
        try (Bucket bucket = Seaweed.bucket(Seaweed.environment());
                Bucket other = Seaweed.bucket(Seaweed.environment())) {
            bucket.put(key, file);

            assertThat(bucket.list("media/")).map(Bucket.Stored::key).containsExactly(key);
            assertThat(other.list("")).isEmpty();
            assertThat(bucket.download(key, folder.resolve("got"))).isTrue();
            assertThat(folder.resolve("got")).hasSameBinaryContentAs(file);

            bucket.delete(key);

            assertThat(bucket.has(key)).isFalse();
            assertThat(bucket.download(key, folder.resolve("gone"))).isFalse();
            assertThat(folder.resolve("gone")).doesNotExist();
        }
    }

    @Test
    void aWrongKeyIsNotTakenForAMissingFileAndIsNeverQuoted() throws IOException {
        Map<String, String> environment = new HashMap<>(Seaweed.environment());
        environment.put(BucketSettings.SECRET_KEY, "mistyped");
        try (Bucket bucket = Seaweed.bucket(environment)) {
            assertThatThrownBy(() -> bucket.has("anything"))
                    .hasMessageContainingAll("403", BucketSettings.SECRET_KEY)
                    .hasMessageNotContainingAny("mistyped", environment.get(BucketSettings.ACCESS_KEY));
        }
    }

    @Test
    void halfASettingNamesWhatIsMissing() {
        assertThat(BucketSettings.read(new Tools(Map.of()))).isEmpty();
        assertThatThrownBy(() -> BucketSettings.read(new Tools(Map.of(BucketSettings.BUCKET, "studio"))))
                .hasMessageStartingWith(BucketSettings.ENDPOINT + " is not set.");
    }
}

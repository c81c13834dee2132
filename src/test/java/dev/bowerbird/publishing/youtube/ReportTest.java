package dev.bowerbird.publishing.youtube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
    @Test
    void aReportWithoutRowsHasNoData() {
        assertThat(report("{\"columnHeaders\": [{\"name\": \"day\"}]}").rows()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "{\"columnHeaders\": [], \"errors\": {\"code\": \"INTERNAL_SERVER_ERROR\"}}"})
    void aFailedReportDoesNotPassForNoData(String answer) {
        assertThatThrownBy(() -> report(answer)).isInstanceOf(YouTubeException.class);
    }

    private static Report report(String answer) {
        return Report.of(Json.read(answer, JsonNode.class));
    }
}

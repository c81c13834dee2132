package dev.bowerbird.providers;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.BadInputException;
import dev.bowerbird.core.Failures;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceException;
import dev.bowerbird.providers.services.ServiceException.Kind;
import dev.bowerbird.providers.services.ServiceReply;
import dev.bowerbird.providers.web.StatusException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the errors of outside services, which each word theirs differently. */
record ServiceErrors(Service service) {
    private static final Pattern NO_CREDIT = Pattern.compile(
            "(?i)quota_exceeded|insufficient_(quota|credit|balance)|billing_hard_limit|exhausted balance|payment_required");
    private static final List<String> WORDS = List.of("message", "msg", "detail", "error", "errors");

    /** Fails with a {@link CallFailure} unless the reply is a result. */
    void check(ServiceReply reply, Duration retryAfter) {
        JsonNode code = reply.json().at("/error/code");
        // OpenRouter sends its 200 before the model starts, so the true status is in the body.
        int status = reply.status() / 100 == 2 && code.isInt() && code.asInt() >= 400 ? code.asInt() : reply.status();
        if (status / 100 == 2) {
            return;
        }
        String body = reply.json().toString();
        if (status == 402 || (status / 100 == 4 && NO_CREDIT.matcher(body).find())) {
            throw failure(Outcome.NO_CREDIT, status, "has no credit left. Add some, and the work goes on", retryAfter);
        }
        // A server that refuses a key tends to quote part of it, which no redaction would find.
        String words = status == 401 ? "" : service.quote(words(reply.json()).collect(Collectors.joining(": ")));
        String detail = "answered HTTP " + status + (words.isEmpty() ? "" : " (" + words + ")") + advice(status);
        throw failure(Responses.outcome(status, reply.json()), status, detail, retryAfter);
    }

    CallFailure ofDownload(Throwable failure, Instant now) {
        String detail = "gave a file that could not be fetched: " + service.quote(Failures.describe(failure));
        if (failure instanceof StatusException answered) {
            int status = answered.status();
            Outcome outcome =
                    status == 429 ? Outcome.THROTTLED : status >= 500 ? Outcome.SERVER_ERROR : Outcome.REJECTED;
            Duration wait = answered.retryAfter(now).orElse(Duration.ZERO);
            return new CallFailure(
                    outcome, detail, wait.compareTo(RetryAfter.LONGEST) > 0 ? RetryAfter.LONGEST : wait, Bill.UNKNOWN);
        }
        return new CallFailure(failure instanceof BadInputException ? Outcome.REJECTED : Outcome.UNREACHABLE, detail);
    }

    /** Whether the service may have taken the request on, though no result came. A gateway's error leaves that open. */
    static boolean inDoubt(CallFailure failure) {
        return failure.outcome().mayBeBilled() || Set.of(502, 504, 524).contains(failure.status());
    }

    ServiceException translate(CallFailure failure, boolean paid) {
        int status = failure.status();
        Kind kind = switch (failure.outcome()) {
            case CAPPED -> Kind.CAPPED;
            case NO_CREDIT -> Kind.OUT_OF_CREDIT;
            case DENIED -> status == 401 ? Kind.MISCONFIGURED : status == 429 ? Kind.UNAVAILABLE : Kind.REFUSED;
            case REJECTED -> status / 100 == 3 || (paid && status == 404) ? Kind.MISCONFIGURED : Kind.REFUSED;
            case TOO_LARGE -> Kind.REFUSED;
            default -> paid && inDoubt(failure) ? Kind.UNCERTAIN : Kind.UNAVAILABLE;
        };
        return new ServiceException(service, kind, status, failure.detail());
    }

    private static CallFailure failure(Outcome outcome, int status, String detail, Duration retryAfter) {
        return new CallFailure(outcome, detail, retryAfter, Bill.UNKNOWN).withStatus(status);
    }

    private String advice(int status) {
        Service.Login login = service.login();
        if (status == 401) {
            return login == null
                    ? ". It needs a key"
                    : ". Check the key in " + login.key().variable();
        }
        return status / 100 == 3 ? ". Redirects are not followed, so correct the base URL" : "";
    }

    private static Stream<String> words(JsonNode error) {
        if (error.isTextual()) {
            return Stream.of(error.asText());
        }
        return (error.isArray()
                        ? error.valueStream()
                        : WORDS.stream().filter(error::has).map(error::get))
                .flatMap(ServiceErrors::words);
    }
}

package dev.bowerbird.providers.jobs;

import dev.bowerbird.providers.services.Calls;
import io.smallrye.mutiny.Uni;
import java.util.Map;

/** Does a job's work at one service. It is called on a worker thread, and fails with a {@link ServiceException}. */
@FunctionalInterface
public interface Maker {
    /** What came of a call. The handle is what the next call needs, such as a remote job's id, and is stored. */
    sealed interface Step {
        /**
         * The result.
         *
         * @param extension in lower case, without the dot
         * @param facts what else to keep, such as timings
         */
        @SuppressWarnings("ArrayRecordComponent") // Files are large, and never compared.
        record Made(byte[] bytes, String extension, Map<String, String> facts) implements Step {
            public Made(byte[] bytes, String extension) {
                this(bytes, extension, Map.of());
            }
        }

        /** The service is at work, and {@link #poll} is next. */
        record Waiting(Map<String, String> handle) implements Step {}

        /** One stage is done, and {@link #submit} is next, for another that costs. */
        record Onward(Map<String, String> handle) implements Step {}
    }

    /** Sends one paid request, and no more. The handle is empty the first time. */
    Uni<Step> submit(Calls calls, Map<String, String> handle);

    /** Costs nothing, and is safe to repeat. */
    default Uni<Step> poll(Calls calls, Map<String, String> handle) {
        return Uni.createFrom().failure(new IllegalStateException("A maker that waits must poll"));
    }

    /** Asks the service to drop what it is at work on. Costs nothing. False when the service has no such call. */
    default Uni<Boolean> cancel(Calls calls, Map<String, String> handle) {
        return Uni.createFrom().item(false);
    }
}

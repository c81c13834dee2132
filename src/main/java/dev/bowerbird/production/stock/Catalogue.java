package dev.bowerbird.production.stock;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.providers.services.Service;
import dev.bowerbird.providers.services.ServiceException;
import dev.bowerbird.providers.services.ServiceRequest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** How one collection is asked and read. A {@link Searcher} makes the calls. */
public interface Catalogue {
    /** The most searches that the collection allows in so long. */
    record Ration(int searches, Duration period) {}

    Service service();

    List<ServiceRequest> searches(String words);

    /** The works that may be used, in the collection's order. Throws a {@link ServiceException} for a reply that is no list. */
    List<Listed> read(JsonNode reply);

    /** Limits over more than a minute, which the service's own guards do not keep. */
    default List<Ration> rations() {
        return List.of();
    }

    /** Whether it allows so few searches that it is asked only when the others have nothing. */
    default boolean scarce() {
        return false;
    }

    /** Where the work's file is. */
    default Optional<String> address(Listed work, Function<ServiceRequest, JsonNode> ask) {
        return Optional.of(work.file());
    }

    default Stream<JsonNode> entries(JsonNode list) {
        if (!list.isArray()) {
            throw ServiceException.refused(service(), "answered with something other than a list of works");
        }
        return list.valueStream();
    }
}

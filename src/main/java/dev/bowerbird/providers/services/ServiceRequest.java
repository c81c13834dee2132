package dev.bowerbird.providers.services;

import dev.bowerbird.providers.web.Addresses;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One request to a {@link Service}.
 *
 * @param target a path after the base URL, or a whole address that the service itself gave and that is on its server
 * @param mostMegabytes the largest reply that is read
 * @param charge null when the request is free, and so may be repeated at will
 */
public record ServiceRequest(
        String method,
        String target,
        Map<String, String> headers,
        Body body,
        int mostMegabytes,
        @Nullable Charge charge) {
    private static final int USUAL_MEGABYTES = 4;

    /**
     * A paid request's line in the ledger.
     *
     * @param purpose such as "speech" or "illustration"
     */
    public record Charge(String purpose, String model, Cost cost) {}

    public static ServiceRequest get(String target) {
        return of("GET", target, Body.NONE);
    }

    public static ServiceRequest post(String target, Body body) {
        return of("POST", target, body);
    }

    public static ServiceRequest of(String method, String target, Body body) {
        return new ServiceRequest(method, target, Map.of("Accept", "application/json"), body, USUAL_MEGABYTES, null);
    }

    public ServiceRequest query(String name, Object value) {
        String longer = target + (target.contains("?") ? "&" : "?") + name + "=" + Addresses.encoded(value.toString());
        return new ServiceRequest(method, longer, headers, body, mostMegabytes, charge);
    }

    public ServiceRequest header(String name, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(name, value);
        return new ServiceRequest(method, target, Map.copyOf(more), body, mostMegabytes, charge);
    }

    public ServiceRequest upTo(int megabytes) {
        return new ServiceRequest(method, target, headers, body, megabytes, charge);
    }

    public ServiceRequest paid(String purpose, String model, Cost cost) {
        return new ServiceRequest(method, target, headers, body, mostMegabytes, new Charge(purpose, model, cost));
    }
}

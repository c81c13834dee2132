package dev.bowerbird.providers.services;

import dev.bowerbird.providers.web.Download;
import io.smallrye.mutiny.Uni;

/**
 * Outside services, as one account sees them. Nothing blocks, and results arrive on a worker thread. A service's failure
 * is a {@link ServiceException}.
 */
public interface Calls {
    /**
     * A paid request obeys the kill switch and the daily cap, is written in the ledger, and is repeated only after an
     * answer that says that no work was done.
     */
    Uni<ServiceReply> send(Service service, ServiceRequest request);

    /**
     * Fetches an address that the service gave, without its key. It must be on the public internet, or on the host of
     * the service's base URL.
     */
    Uni<Download> download(Service service, String address, int mostMegabytes);
}

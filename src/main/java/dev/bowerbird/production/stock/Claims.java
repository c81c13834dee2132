package dev.bowerbird.production.stock;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.bowerbird.production.media.MediaStep;
import java.time.Duration;
import java.util.List;

/** Which video has which work, among videos that are made at the same time and so cannot see each other's. */
public final class Claims {
    private static final int REMEMBERED = 500;

    private final Cache<List<String>, String> holders = Caffeine.newBuilder()
            .maximumSize(REMEMBERED)
            .expireAfterWrite(Duration.ofHours(6))
            .build();

    /** False when another of the channel's videos has it. */
    public boolean take(MediaStep.Order order, String work) {
        String item = order.item().id();
        boolean usedEarlier = order.earlier().stream()
                .flatMap(other -> other.provenance().media().stream())
                .anyMatch(media ->
                        media.stored().equals(work) || media.credit().file().equals(work));
        return !usedEarlier && item.equals(holders.get(List.of(order.channel().id(), work), _ -> item));
    }
}

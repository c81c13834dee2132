package dev.bowerbird.publishing;

import dev.bowerbird.core.Channel;
import dev.bowerbird.item.Disposition;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.ItemStore;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the videos that are out. */
@Singleton
public class Airings {
    private final ItemStore items;
    private final PostingStore postings;

    Airings(ItemStore items, PostingStore postings) {
        this.items = items;
        this.postings = postings;
    }

    /** Without those that are held, withdrawn or retracted, or whose id a disconnect has deleted. */
    public Uni<List<Aired>> of(Channel channel) {
        return Uni.combine()
                .all()
                .unis(
                        items.withDisposition(channel.id(), Disposition.PUBLISHED, Disposition.ARCHIVED),
                        postings.ofChannel(channel.id()))
                .with(Airings::matched);
    }

    /** The ids of the channel's other uploads. YouTube may show one all the same, until it is taken down. */
    public Uni<Set<String>> offAir(Channel channel, List<Aired> aired) {
        Set<String> out = aired.stream().map(Aired::videoId).collect(Collectors.toSet());
        return postings.ofChannel(channel.id())
                .map(all -> all.stream()
                        .flatMap(posting -> Stream.ofNullable(posting.videoId()))
                        .filter(id -> !out.contains(id))
                        .collect(Collectors.toSet()));
    }

    private static List<Aired> matched(List<Item> items, List<Posting> postings) {
        Map<String, List<Posting>> byItem = postings.stream()
                .collect(Collectors.groupingBy(posting -> posting.key().item()));
        return items.stream()
                .flatMap(item -> byItem.getOrDefault(item.id(), List.of()).stream()
                        .flatMap(posting -> aired(item, posting).stream()))
                .toList();
    }

    private static Optional<Aired> aired(Item item, Posting posting) {
        String video = posting.videoId();
        Instant since = posting.postAt();
        boolean out = posting.state() == Publication.State.PUBLISHED && new Case(item, posting).wanted();
        return out && video != null && since != null
                ? Optional.of(new Aired(item, video, since, posting.byHand()))
                : Optional.empty();
    }
}

package dev.bowerbird.studio;

import dev.bowerbird.core.Channel;
import dev.bowerbird.core.Hashes;
import dev.bowerbird.core.Words;
import dev.bowerbird.harness.lab.Lineup;
import dev.bowerbird.item.Brand;
import dev.bowerbird.item.Category;
import dev.bowerbird.item.Commission;
import dev.bowerbird.item.Item;
import dev.bowerbird.item.Lesson;
import dev.bowerbird.item.Slot;
import dev.bowerbird.item.VideoSpec;
import dev.bowerbird.judging.JudgingSettings;
import dev.bowerbird.judging.calibration.Calibration;
import dev.bowerbird.library.Shelf;
import dev.bowerbird.production.formats.Format;
import dev.bowerbird.production.writing.WritingSettings;
import dev.bowerbird.providers.Models;
import dev.bowerbird.providers.Providers;
import dev.bowerbird.providers.Role;
import dev.bowerbird.review.ReviewSettings;
import dev.bowerbird.studio.batch.ListedTopic;
import io.smallrye.mutiny.Uni;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one cycle works with, read once at its start.
 *
 * @param now the moment that it speaks from
 * @param steering the owner's point of view, or empty
 * @param nextPosting the channel's next posting time, if the studio posts for it and this cycle is for today
 * @param mayCreate fails while the kill switch stops creation, or a disk is full
 * @param problems a sentence about each part of the set-up that cannot be used
 * @param video the channel's shape and length
 */
record Day(
        String cycle,
        RunRequest request,
        Channel channel,
        Instant now,
        String steering,
        List<Lesson> lessons,
        Lineup lineup,
        WritingSettings writing,
        JudgingSettings judging,
        Calibration calibration,
        ReviewSettings review,
        @Nullable Instant nextPosting,
        Supplier<Uni<?>> mayCreate,
        Providers.Session providers,
        List<String> problems,
        VideoSpec video,
        Brand brand) {

    LocalDate date() {
        return request.date();
    }

    /** The models, charged to an item or to this cycle. */
    Models models(String account) {
        return providers.account(channel.id(), account);
    }

    Contest.Terms terms(Category category) {
        return new Contest.Terms(
                writing,
                judging.tuned(calibration.tuning(category)),
                mayCreate,
                Words.count(Objects.requireNonNullElse(brand.closing(), "")));
    }

    /** A joke and the owner's own words have a length of their own, which the channel's does not overrule. */
    VideoSpec specFor(Category category) {
        boolean ownLength = category == Category.MEME || category == Category.OWN_SCRIPT;
        return request.spec().over(ownLength ? new VideoSpec(video.aspect(), null, video.resolution()) : video);
    }

    Day asking(ListedTopic row, int videos) {
        return new Day(
                cycle,
                request.forListed(row, videos),
                channel,
                now,
                steering,
                lessons,
                lineup,
                writing,
                judging,
                calibration,
                review,
                nextPosting,
                mayCreate,
                providers,
                problems,
                video,
                brand);
    }

    Item approveIfTrusted(Item released, Instant at) {
        return review.approveIfTrusted(
                released, calibration.trust(released.idea().category()), at);
    }

    boolean modelWrites() {
        return models(cycle).bound(Role.WRITER);
    }

    Format.Surroundings surroundings(Shelf shelf) {
        return new Format.Surroundings(channel, date(), steering, shelf, modelWrites());
    }

    /** The day for which a brief on an event is worded. One that cannot wait for the next posting time goes out at once. */
    LocalDate wordingDay(Slot slot, Instant event) {
        LocalDate day = nextPosting != null && event.isAfter(nextPosting)
                ? LocalDate.ofInstant(nextPosting, channel.zone())
                : date();
        return slot.date().isAfter(day) || day.isAfter(LocalDate.ofInstant(event, channel.zone())) ? slot.date() : day;
    }

    /** The terms for new slots. The variants are dealt at random, so that none is given the better topics or times. */
    List<Commission> commissions(List<Slot> slots, List<Item> today) {
        List<String> given =
                today.stream().map(item -> item.commission().variant()).toList();
        List<String> dealt = lineup.deal(
                given,
                slots.size(),
                new SplittableRandom(Hashes.seed(request.seed(), channel.id(), date(), given.size())));
        // A seed is kept within 53 bits, so that a JSON tool that reads numbers as doubles does not change it.
        return IntStream.range(0, slots.size())
                .mapToObj(index -> new Commission(
                        cycle,
                        dealt.get(index),
                        Hashes.seed(request.seed(), slots.get(index).id()) >>> 11))
                .toList();
    }
}

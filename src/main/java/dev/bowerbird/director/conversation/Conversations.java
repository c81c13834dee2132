package dev.bowerbird.director.conversation;

import static com.mongodb.client.model.Filters.and;
import static com.mongodb.client.model.Filters.eq;
import static com.mongodb.client.model.Filters.gt;
import static com.mongodb.client.model.Filters.lt;

import com.mongodb.client.model.Projections;
import com.mongodb.client.model.Sorts;
import com.mongodb.client.model.Updates;
import dev.bowerbird.core.Excerpts;
import dev.bowerbird.core.MissingException;
import dev.bowerbird.core.database.Bodies;
import dev.bowerbird.core.database.WriteFailures;
import dev.bowerbird.core.lease.FencedCollection;
import io.quarkus.mongodb.FindOptions;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bson.conversions.Bson;

/** Conversations and their messages. Compaction changes what a model is shown, and never removes a message. */
@Singleton
public class Conversations {

    private static final int LONGEST_TITLE = 60;

    private final Clock clock;

    public Conversations(Clock clock) {
        this.clock = clock;
    }

    /** An empty title is taken from the first thing that the owner says. */
    public Uni<Conversation> begin(String agent, String channel, String title) {
        Conversation conversation =
                new Conversation(UUID.randomUUID().toString(), agent, channel, titled(title), clock.instant());
        return conversations().insertOne(ConversationEntity.of(conversation)).replaceWith(conversation);
    }

    /** Fails with {@link MissingException}. */
    public Uni<Conversation> get(String id) {
        return entity(id).map(ConversationEntity::toConversation);
    }

    /** The one that was added to last comes first. */
    public Uni<List<Conversation>> of(String agent, int most) {
        return newest(eq("agent", agent), most);
    }

    /** The agent's last one on that channel, or a new one. */
    public Uni<Conversation> latest(String agent, String channel) {
        return newest(and(eq("agent", agent), eq("channel", channel)), 1)
                .chain(found -> found.isEmpty()
                        ? begin(agent, channel, "")
                        : Uni.createFrom().item(found.getFirst()));
    }

    /** Needs no lease. */
    public Uni<Message> append(String conversation, Remark content) {
        return Uni.createFrom()
                .deferred(() -> before(conversation, Long.MAX_VALUE, 1))
                .map(last -> new Message(
                        conversation, last.isEmpty() ? 1 : last.getFirst().number() + 1, clock.instant(), content))
                .call(message -> messages().insertOne(MessageEntity.of(message)))
                .onFailure(WriteFailures::duplicateKey)
                .retry()
                .indefinitely()
                .call(this::touch);
    }

    /** Unless an equal remark follows that message already. Safe to repeat, from any number of processes. */
    public Uni<Void> appendOnce(String conversation, long since, Remark content) {
        return Uni.createFrom()
                .deferred(() -> after(conversation, since, Integer.MAX_VALUE))
                .chain(later -> {
                    if (later.stream().map(Message::content).anyMatch(content::equals)) {
                        return Uni.createFrom().voidItem();
                    }
                    long last = later.isEmpty() ? since : later.getLast().number();
                    Message message = new Message(conversation, last + 1, clock.instant(), content);
                    return messages()
                            .insertOne(MessageEntity.of(message))
                            .call(() -> touch(message))
                            .replaceWithVoid();
                })
                .onFailure(WriteFailures::duplicateKey)
                .retry()
                .indefinitely();
    }

    /** The first messages after a number, in order. */
    public Uni<List<Message>> after(String conversation, long number, int most) {
        return list(and(eq("conversation", conversation), gt("number", number)), Sorts.ascending("number"), most);
    }

    /** The last messages before a number, in order. */
    public Uni<List<Message>> before(String conversation, long number, int most) {
        return list(and(eq("conversation", conversation), lt("number", number)), Sorts.descending("number"), most)
                .map(List::reversed);
    }

    /** For the one turn that holds the conversation's lease. */
    public Transcript transcript(String conversation, Consumer<Message> onAdded) {
        AtomicLong read = new AtomicLong();
        return new Transcript() {
            @Override
            public Uni<List<Remark>> context() {
                return entity(conversation)
                        .map(ConversationEntity::toKept)
                        .chain(kept -> after(conversation, kept.through(), Integer.MAX_VALUE)
                                .map(later -> {
                                    read.set(
                                            later.isEmpty()
                                                    ? kept.through()
                                                    : later.getLast().number());
                                    return Stream.concat(
                                                    kept.remarks().stream(),
                                                    later.stream().map(Message::content))
                                            .toList();
                                }));
            }

            @Override
            public Uni<Void> add(Remark remark) {
                return append(conversation, remark).invoke(onAdded).replaceWithVoid();
            }

            @Override
            public Uni<Void> compactTo(List<Remark> kept) {
                Bson change = Updates.set("kept", Bodies.of(new ConversationEntity.Kept(read.get(), kept)));
                return conversations()
                        .updateOne(eq("_id", conversation), change)
                        .replaceWithVoid();
            }
        };
    }

    private Uni<?> touch(Message message) {
        Bson it = eq("_id", message.conversation());
        return conversations()
                .updateOne(it, Updates.max("updated", message.at()))
                .call(() -> message.content() instanceof Remark.Owner(String text)
                        ? conversations()
                                .updateOne(and(it, eq("body.title", "")), Updates.set("body.title", titled(text)))
                        : Uni.createFrom().voidItem());
    }

    private static String titled(String text) {
        return Excerpts.head(text.strip().replaceAll("\\s+", " "), LONGEST_TITLE);
    }

    private static Uni<ConversationEntity> entity(String id) {
        return conversations()
                .find(eq("_id", id))
                .toUni()
                .onItem()
                .ifNull()
                .failWith(() ->
                        new MissingException("There is no such conversation. List the agent's, or begin a new one."));
    }

    private static Uni<List<Conversation>> newest(Bson filter, int most) {
        FindOptions options = new FindOptions()
                .sort(Sorts.descending("updated"))
                .projection(Projections.exclude("kept"))
                .limit(most);
        return conversations()
                .find(filter, options)
                .map(ConversationEntity::toConversation)
                .collect()
                .asList();
    }

    private static Uni<List<Message>> list(Bson filter, Bson order, int most) {
        return messages()
                .find(filter, new FindOptions().sort(order).limit(most))
                .map(MessageEntity::toMessage)
                .collect()
                .asList();
    }

    private static ReactiveMongoCollection<ConversationEntity> conversations() {
        return FencedCollection.of(ConversationEntity.mongoCollection());
    }

    private static ReactiveMongoCollection<MessageEntity> messages() {
        return FencedCollection.of(MessageEntity.mongoCollection());
    }
}

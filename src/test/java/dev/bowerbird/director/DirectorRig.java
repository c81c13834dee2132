package dev.bowerbird.director;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.StudioFolder;
import dev.bowerbird.core.Trees;
import dev.bowerbird.core.WholeFiles;
import dev.bowerbird.director.agents.Agent;
import dev.bowerbird.director.agents.AgentKind;
import dev.bowerbird.director.agents.Agents;
import dev.bowerbird.director.agents.Background;
import dev.bowerbird.director.conversation.Conversation;
import dev.bowerbird.director.conversation.Conversations;
import dev.bowerbird.director.conversation.Message;
import dev.bowerbird.director.conversation.Remark;
import dev.bowerbird.director.loop.Move;
import dev.bowerbird.director.memory.Memory;
import dev.bowerbird.director.tools.Caller;
import dev.bowerbird.director.turns.Director;
import dev.bowerbird.director.turns.TurnNews;
import dev.bowerbird.providers.standin.Reply;
import dev.bowerbird.providers.standin.Request;
import dev.bowerbird.providers.standin.StandIn;
import io.smallrye.mutiny.Uni;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * For a Quarkus test: an agent of its own, served by a scripted model behind HTTP. It binds the model in the shared
 * studio's settings, and puts them back when it is closed.
 */
public final class DirectorRig implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    public final StandIn model;
    public final Agent agent;
    public final Conversation conversation;

    private final Path settings = bean(StudioFolder.class).settings();
    private final String settingsBefore;

    /** Answers the director itself. Every other identity says nothing, unless {@link #inner} is set. */
    public volatile Function<Request, Reply> director = _ -> say("Noted.");

    public volatile Function<Request, Reply> inner = DirectorRig::idle;

    public DirectorRig() throws IOException {
        this(16_000);
    }

    public DirectorRig(int contextTokens) throws IOException {
        model = StandIn.start(request ->
                (request.instructions().startsWith("You are the director") ? director : inner).apply(request));
        settingsBefore = Files.readString(settings);
        WholeFiles.write(settings, settingsBefore + """

                models:
                  daily_cap: {requests: 1000000, tokens: 100000000000}
                  providers: {scripted: {base_url: "%s", model: stand-in, context_tokens: %d}}
                """.formatted(model.url(), contextTokens));
        agent = bean(Agents.class).create("test-" + UUID.randomUUID().toString().substring(0, 8));
        conversation = await(bean(Conversations.class).begin(agent.id(), "main", ""));
    }

    public static <T> T bean(Class<T> type) {
        return io.quarkus.arc.Arc.container().instance(type).get();
    }

    public static <T> T await(Uni<T> work) {
        return work.await().atMost(PATIENCE);
    }

    public static Reply say(String text) {
        return Reply.json(new Move(text, List.of()));
    }

    /** The arguments come as name, value, name, value. */
    public static Reply call(String tool, String... arguments) {
        return Reply.json(new Move("", List.of(wish(tool, arguments))));
    }

    public static Move.Wish wish(String tool, String... arguments) {
        List<Move.Argument> named = IntStream.range(0, arguments.length / 2)
                .mapToObj(pair -> new Move.Argument(arguments[2 * pair], arguments[2 * pair + 1]))
                .toList();
        return new Move.Wish(tool, named);
    }

    /** The last message that the model is shown, with "from" and "text", or "call" and "result". */
    public static JsonNode last(Request request) {
        JsonNode messages = request.data().path("messages");
        return messages.path(messages.size() - 1);
    }

    /** Calls a tool once, and then says that it is done. */
    public static Function<Request, Reply> calling(String tool, String... arguments) {
        return request -> last(request).path("from").asText().equals("tool") ? say("Done.") : call(tool, arguments);
    }

    /** The least that fits the form: an empty move, or for any other the first value of each choice. */
    public static Reply idle(Request request) {
        return request.schemaName().equals(Move.FORM)
                ? Reply.json(Map.of("say", ""))
                : new dev.bowerbird.studio.bench.ScriptedModel().apply(request);
    }

    /** One turn, and all that follows it in the background. */
    public List<TurnNews> tell(String text) {
        List<TurnNews> news = await(
                bean(Director.class).hear(conversation.id(), text).collect().asList());
        settle();
        return news;
    }

    public void settle() {
        await(bean(Background.class).idle());
    }

    public Memory memory() {
        return bean(Agents.class).memory(agent);
    }

    public Caller caller() {
        return new Caller(agent, AgentKind.DIRECTOR, "main", conversation.id(), List.of(), null);
    }

    public List<Remark> remarks() {
        return await(bean(Conversations.class).after(conversation.id(), 0, Integer.MAX_VALUE)).stream()
                .map(Message::content)
                .toList();
    }

    @Override
    public void close() throws IOException {
        settle();
        WholeFiles.write(settings, settingsBefore);
        model.close();
        Trees.delete(memory().folder());
        assertThat(model.complaints()).isEmpty();
    }
}

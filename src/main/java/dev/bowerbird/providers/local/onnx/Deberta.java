package dev.bowerbird.providers.local.onnx;

import static dev.bowerbird.providers.local.onnx.Graph.whole;

import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;

/** DeBERTa v3 with a classifier on its first token (He and others, 2021). It gives each class's probability. */
public final class Deberta extends Architecture {
    private static final String TOKENS = "tokens";

    /** The rows of the table of distances that this text can need, and the one of those for each pair of tokens. */
    private static final String ROWS = "rows";

    private static final String PAIRS = "pairs";

    private static final int BUCKETS = 256;
    private static final int EXACT_UP_TO = BUCKETS / 2;
    private static final int FARTHEST = 511;

    /** Content to content, content to position, and position to content. */
    private static final int TERMS = 3;

    private record Distances(String table, String rows, String byQuery, String byKey) {}

    @Override
    String build(Graph graph, Layers layers) throws IOException {
        String state = layers.normalise(
                "deberta.embeddings.LayerNorm",
                layers.lookUp("deberta.embeddings.word_embeddings", graph.input(TOKENS)));
        String pairs = graph.apply(
                "Expand", graph.input(PAIRS), graph.integers(layers.shape().heads(), 1, 1));
        Distances distances = new Distances(
                layers.normalise("deberta.encoder.LayerNorm", layers.values("deberta.encoder.rel_embeddings.weight")),
                graph.input(ROWS),
                pairs,
                layers.flip(pairs));
        for (int depth = 0; depth < layers.shape().depth(); depth++) {
            String layer = "deberta.encoder.layer." + depth;
            state = layers.feedForward(layer, attention(graph, layers, layer + ".attention", state, distances));
        }
        String first = graph.apply("Gather", state, graph.integers(0));
        String pooled = graph.apply("Gelu", layers.exact("pooler.dense").to(first));
        return graph.apply("Softmax", layers.exact("classifier").to(pooled));
    }

    private static String attention(Graph graph, Layers layers, String name, String state, Distances distances)
            throws IOException {
        String query = name + ".self.query_proj";
        String key = name + ".self.key_proj";
        String queries = layers.byHead(layers.dense(query).to(state));
        String keys = layers.byHead(layers.dense(key).to(state));
        String values = layers.byHead(layers.dense(name + ".self.value_proj").to(state));

        // The whole table is projected, so that the runtime does it once, when it loads the model.
        String distantKeys =
                layers.byHead(graph.apply("Gather", layers.exact(key).to(distances.table()), distances.rows()));
        String distantQueries =
                layers.byHead(graph.apply("Gather", layers.exact(query).to(distances.table()), distances.rows()));
        String toPosition = pick(graph, layers.against(queries, distantKeys), distances.byQuery());
        String toContent = layers.flip(pick(graph, layers.against(keys, distantQueries), distances.byKey()));

        String scores = graph.apply(
                "Mul",
                graph.apply("Sum", layers.against(queries, keys), toPosition, toContent),
                graph.number(1 / Math.sqrt((double) TERMS * layers.shape().headWidth())));
        String attended = layers.dense(name + ".output.dense").to(layers.attend(scores, values));
        return layers.normalise(name + ".output.LayerNorm", graph.apply("Add", attended, state));
    }

    private static String pick(Graph graph, String byDistance, String pairs) {
        return graph.apply("GatherElements", List.of(byDistance, pairs), whole("axis", 2));
    }

    @Override
    List<Input> inputs(long[] tokens) {
        int reach = bucket(tokens.length - 1);
        return List.of(
                Input.list(TOKENS, tokens),
                Input.list(
                        ROWS,
                        LongStream.rangeClosed(BUCKETS - reach, BUCKETS + reach).toArray()),
                Input.byDistance(PAIRS, tokens.length, distance -> reach - bucket(distance)));
    }

    /** Near distances are told apart, and far ones share buckets that grow logarithmically. */
    private static int bucket(int distance) {
        int far = Math.abs(distance);
        if (far <= EXACT_UP_TO) {
            return distance;
        }
        double share = Math.log((double) far / EXACT_UP_TO) / Math.log((double) FARTHEST / EXACT_UP_TO);
        return Integer.signum(distance) * (EXACT_UP_TO + (int) Math.ceil(share * (EXACT_UP_TO - 1)));
    }
}

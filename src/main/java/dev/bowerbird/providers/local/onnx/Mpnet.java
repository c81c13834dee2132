package dev.bowerbird.providers.local.onnx;

import static dev.bowerbird.providers.local.onnx.Graph.whole;
import static dev.bowerbird.providers.local.onnx.Graph.wholes;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** MPNet (Song and others, 2020). It gives the mean of its tokens' last states, then that of their middle states, each at length one. */
public final class Mpnet extends Architecture {
    private static final String TOKENS = "tokens";
    private static final String POSITIONS = "positions";
    private static final String PAIRS = "pairs";

    /** The rows before it are for padding. */
    private static final int FIRST_POSITION = 2;

    private static final int BUCKETS_EACH_WAY = 16;
    private static final int EXACT_BELOW = BUCKETS_EACH_WAY / 2;
    private static final int FARTHEST = 128;

    /** Counting from 1. The last layers were trained to forget how a thing is worded, and these still know. */
    private static final Set<Integer> MIDDLE_LAYERS = Set.of(4, 6, 8, 10);

    @Override
    String build(Graph graph, Layers layers) throws IOException {
        String embedded = graph.apply(
                "Add",
                layers.lookUp("embeddings.word_embeddings", graph.input(TOKENS)),
                layers.lookUp("embeddings.position_embeddings", graph.input(POSITIONS)));
        String state = layers.normalise("embeddings.LayerNorm", embedded);
        String byPair = layers.lookUp("encoder.relative_attention_bias", graph.input(PAIRS));
        String bias = graph.apply("Transpose", List.of(byPair), wholes("perm", 2, 0, 1));
        List<String> middle = new ArrayList<>();
        for (int depth = 0; depth < layers.shape().depth(); depth++) {
            String layer = "encoder.layer." + depth;
            state = layers.feedForward(layer, attention(graph, layers, layer + ".attention", state, bias));
            if (MIDDLE_LAYERS.contains(depth + 1)) {
                middle.add(state);
            }
        }
        String phrasing = middle.isEmpty() ? state : graph.apply("Sum", middle);
        return graph.apply("Concat", List.of(pooled(graph, state), pooled(graph, phrasing)), whole("axis", 1));
    }

    private static String pooled(Graph graph, String states) {
        return graph.apply("LpNormalization", graph.apply("ReduceMean", states, graph.integers(0)));
    }

    private static String attention(Graph graph, Layers layers, String name, String state, String bias)
            throws IOException {
        String queries = layers.byHead(layers.dense(name + ".attn.q").to(state));
        String keys = layers.byHead(layers.dense(name + ".attn.k").to(state));
        String values = layers.byHead(layers.dense(name + ".attn.v").to(state));
        String scale = graph.number(1 / Math.sqrt(layers.shape().headWidth()));
        String scores = graph.apply("Add", graph.apply("Mul", layers.against(queries, keys), scale), bias);
        String attended = layers.dense(name + ".attn.o").to(layers.attend(scores, values));
        return layers.normalise(name + ".LayerNorm", graph.apply("Add", attended, state));
    }

    @Override
    List<Input> inputs(long[] tokens) {
        long[] positions =
                LongStream.range(FIRST_POSITION, FIRST_POSITION + tokens.length).toArray();
        return List.of(
                Input.list(TOKENS, tokens),
                Input.list(POSITIONS, positions),
                Input.byDistance(PAIRS, tokens.length, Mpnet::bucket));
    }

    /** Near distances are told apart, and far ones share buckets that grow logarithmically. */
    private static int bucket(int distance) {
        int side = distance > 0 ? BUCKETS_EACH_WAY : 0;
        int far = Math.abs(distance);
        if (far < EXACT_BELOW) {
            return side + far;
        }
        double share = Math.log((double) far / EXACT_BELOW) / Math.log((double) FARTHEST / EXACT_BELOW);
        return side + Math.min(BUCKETS_EACH_WAY - 1, EXACT_BELOW + (int) (float) (share * EXACT_BELOW));
    }
}

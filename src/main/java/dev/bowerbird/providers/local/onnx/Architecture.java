package dev.bowerbird.providers.local.onnx;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A kind of network: how its published weights become an ONNX graph, and what that graph needs to read a text. */
public abstract sealed class Architecture permits Deberta, Mpnet {
    /** A tensor of whole numbers, row by row. */
    @SuppressWarnings("ArrayRecordComponent") // It goes straight to the runtime, and is never compared.
    record Input(String name, long[] shape, long[] values) {
        static Input list(String name, long[] values) {
            return new Input(name, new long[] {values.length}, values);
        }

        /** A value for each pair of tokens, which depends only on how far the second comes after the first. */
        static Input byDistance(String name, int tokens, IntUnaryOperator value) {
            int[] known = IntStream.range(1 - tokens, tokens).map(value).toArray();
            long[] values = new long[tokens * tokens];
            Arrays.setAll(values, index -> known[index % tokens - index / tokens + tokens - 1]);
            return new Input(name, new long[] {tokens, tokens}, values);
        }
    }

    /** Gives the name of the result. */
    abstract String build(Graph graph, Layers layers) throws IOException;

    abstract List<Input> inputs(long[] tokens);
}

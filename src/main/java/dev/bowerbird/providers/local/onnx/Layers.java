package dev.bowerbird.providers.local.onnx;

import static dev.bowerbird.providers.local.onnx.Graph.real;
import static dev.bowerbird.providers.local.onnx.Graph.whole;
import static dev.bowerbird.providers.local.onnx.Graph.wholes;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.bowerbird.providers.local.onnx.Checkpoint.Tensor;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/** The parts that transformer encoders share. They read one text at a time, as a matrix with a row for each token. */
final class Layers {
    /**
     * Eight-bit numbers with a scale for each block of this many. One scale for a whole matrix, as is usual, lets a few
     * large activations wipe out the rest.
     */
    private static final int BLOCK = 128;

    private static final int BITS = 8;
    private static final int ZERO = 128;
    private static final int MULTIPLY_AS_INTEGERS = 4;

    /** From the model's {@code config.json}. */
    @RegisterForReflection
    record Shape(
            @JsonProperty("num_hidden_layers") int depth,
            @JsonProperty("hidden_size") int width,
            @JsonProperty("num_attention_heads") int heads,
            @JsonProperty("layer_norm_eps") double epsilon) {
        int headWidth() {
            return width / heads;
        }
    }

    /** A layer whose weights are in the graph, and can be applied more than once. */
    interface Dense {
        String to(String input);
    }

    private final Graph graph;
    private final Checkpoint checkpoint;
    private final Shape shape;

    Layers(Graph graph, Checkpoint checkpoint, Shape shape) {
        this.graph = graph;
        this.checkpoint = checkpoint;
        this.shape = shape;
    }

    Shape shape() {
        return shape;
    }

    String values(String name) throws IOException {
        return inFullPrecision(published(name));
    }

    /** The table keeps its published precision, as only the rows that a text needs are ever read. */
    String lookUp(String table, String rows) throws IOException {
        return inFullPrecision(graph.apply("Gather", published(table + ".weight"), rows));
    }

    String normalise(String name, String input) throws IOException {
        return graph.apply(
                "LayerNormalization",
                List.of(input, values(name + ".weight"), values(name + ".bias")),
                real("epsilon", shape.epsilon()));
    }

    Dense exact(String name) throws IOException {
        String matrix = values(name + ".weight");
        String bias = values(name + ".bias");
        return input -> graph.apply("Gemm", List.of(input, matrix, bias), whole("transB", 1));
    }

    Dense dense(String name) throws IOException {
        Tensor matrix = checkpoint.tensor(name + ".weight");
        long outputs = matrix.size(0);
        long inputs = matrix.size(1);
        float[] values = matrix.values();
        float[] scales = scales(values);
        byte[] steps = new byte[values.length];
        for (int index = 0; index < values.length; index++) {
            steps[index] = (byte) (ZERO + Math.round(values[index] / scales[index / BLOCK]));
        }
        String stepsInGraph =
                graph.weights(DataType.UINT8, List.of(outputs, inputs / BLOCK, (long) BLOCK), ByteBuffer.wrap(steps));
        String scalesInGraph = graph.weights(List.of(outputs, inputs / BLOCK), scales);
        String bias = values(name + ".bias");
        return input -> graph.apply(
                "Add",
                graph.applyOfRuntime(
                        "MatMulNBits",
                        List.of(input, stepsInGraph, scalesInGraph),
                        whole("K", inputs),
                        whole("N", outputs),
                        whole("bits", BITS),
                        whole("block_size", BLOCK),
                        whole("accuracy_level", MULTIPLY_AS_INTEGERS)),
                bias);
    }

    /** From tokens × width to heads × tokens × head width. */
    String byHead(String input) {
        String split = graph.apply("Reshape", input, graph.integers(-1, shape.heads(), shape.headWidth()));
        return graph.apply("Transpose", List.of(split), wholes("perm", 1, 0, 2));
    }

    /** For each head, every row of the first against every row of the second. */
    String against(String first, String second) {
        return graph.apply("MatMul", first, flip(second));
    }

    String flip(String byHead) {
        return graph.apply("Transpose", List.of(byHead), wholes("perm", 0, 2, 1));
    }

    /** Mixes the values as the scores say, and joins the heads again. */
    String attend(String scores, String values) {
        String mixed = graph.apply("MatMul", graph.apply("Softmax", scores), values);
        String byToken = graph.apply("Transpose", List.of(mixed), wholes("perm", 1, 0, 2));
        return graph.apply("Reshape", byToken, graph.integers(-1, shape.width()));
    }

    String feedForward(String layer, String input) throws IOException {
        String widened =
                graph.apply("Gelu", dense(layer + ".intermediate.dense").to(input));
        String narrowed = dense(layer + ".output.dense").to(widened);
        return normalise(layer + ".output.LayerNorm", graph.apply("Add", narrowed, input));
    }

    private String published(String name) throws IOException {
        Tensor tensor = checkpoint.tensor(name);
        DataType type = tensor.halfPrecision() ? DataType.FLOAT16 : DataType.FLOAT;
        return graph.weights(type, tensor.shape(), tensor.bytes());
    }

    private String inFullPrecision(String input) {
        return graph.apply("Cast", List.of(input), whole("to", DataType.FLOAT_VALUE));
    }

    private static float[] scales(float[] values) {
        float[] scales = new float[values.length / BLOCK];
        Arrays.fill(scales, Float.MIN_NORMAL);
        for (int index = 0; index < values.length; index++) {
            scales[index / BLOCK] = Math.max(scales[index / BLOCK], Math.abs(values[index]) / (ZERO - 1));
        }
        return scales;
    }
}

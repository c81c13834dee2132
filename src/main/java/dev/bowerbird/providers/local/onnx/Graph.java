package dev.bowerbird.providers.local.onnx;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;

/** Writes an ONNX model step by step. Each step gives the name of its result, which later steps take as input. */
final class Graph implements Closeable {
    static final String FILE = "model.onnx";

    private static final String WEIGHTS = "weights.bin";
    private static final String RUNTIME_DOMAIN = "com.microsoft";
    private static final int FORMAT = 9;
    private static final int OPERATORS = 20;

    /** The runtime maps weights from the file only if they start on a page. */
    private static final int PAGE = 16_384;

    private final Path folder;
    private final FileChannel weights;
    private final GraphProto.Builder graph = GraphProto.newBuilder().setName("model");

    Graph(Path folder) throws IOException {
        this.folder = folder;
        this.weights =
                FileChannel.open(folder.resolve(WEIGHTS), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    String input(String name) {
        graph.addInput(value(name, DataType.INT64));
        return name;
    }

    String apply(String operator, String... inputs) {
        return apply(operator, List.of(inputs));
    }

    String apply(String operator, List<String> inputs, AttributeProto... attributes) {
        return node("", operator, inputs, attributes);
    }

    /** An operator of ONNX Runtime's own. */
    String applyOfRuntime(String operator, List<String> inputs, AttributeProto... attributes) {
        return node(RUNTIME_DOMAIN, operator, inputs, attributes);
    }

    String integers(long... values) {
        return constant(TensorProto.newBuilder()
                .setDataType(DataType.INT64_VALUE)
                .addDims(values.length)
                .addAllInt64Data(Arrays.stream(values).boxed().toList()));
    }

    String number(double value) {
        return constant(
                TensorProto.newBuilder().setDataType(DataType.FLOAT_VALUE).addFloatData((float) value));
    }

    String weights(List<Long> shape, float[] values) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return weights(DataType.FLOAT, shape, bytes);
    }

    String weights(DataType type, List<Long> shape, ByteBuffer bytes) throws IOException {
        long offset = Math.ceilDiv(weights.size(), PAGE) * PAGE;
        weights.position(offset);
        for (ByteBuffer left = bytes.duplicate(); left.hasRemaining(); ) {
            weights.write(left);
        }
        return constant(TensorProto.newBuilder()
                .setDataType(type.getNumber())
                .addAllDims(shape)
                .setDataLocation(TensorProto.DataLocation.EXTERNAL)
                .addExternalData(entry("location", WEIGHTS))
                .addExternalData(entry("offset", Long.toString(offset)))
                .addExternalData(entry("length", Integer.toString(bytes.remaining()))));
    }

    void finish(String output) throws IOException {
        weights.force(false);
        ModelProto model = ModelProto.newBuilder()
                .setIrVersion(FORMAT)
                .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(OPERATORS))
                .addOpsetImport(OperatorSetIdProto.newBuilder()
                        .setDomain(RUNTIME_DOMAIN)
                        .setVersion(1))
                .setGraph(graph.addOutput(value(output, DataType.FLOAT)))
                .build();
        Files.write(folder.resolve(FILE), model.toByteArray(), StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
    }

    @Override
    public void close() throws IOException {
        weights.close();
    }

    static AttributeProto whole(String name, long value) {
        return attribute(name, AttributeType.INT).setI(value).build();
    }

    static AttributeProto wholes(String name, long... values) {
        return attribute(name, AttributeType.INTS)
                .addAllInts(Arrays.stream(values).boxed().toList())
                .build();
    }

    static AttributeProto real(String name, double value) {
        return attribute(name, AttributeType.FLOAT).setF((float) value).build();
    }

    private String node(String domain, String operator, List<String> inputs, AttributeProto... attributes) {
        String result = operator + graph.getNodeCount();
        graph.addNode(NodeProto.newBuilder()
                .setDomain(domain)
                .setOpType(operator)
                .addAllInput(inputs)
                .addOutput(result)
                .addAllAttribute(List.of(attributes)));
        return result;
    }

    private String constant(TensorProto.Builder tensor) {
        String name = "constant" + graph.getInitializerCount();
        graph.addInitializer(tensor.setName(name));
        return name;
    }

    private static AttributeProto.Builder attribute(String name, AttributeType type) {
        return AttributeProto.newBuilder().setName(name).setType(type);
    }

    private static StringStringEntryProto.Builder entry(String key, String value) {
        return StringStringEntryProto.newBuilder().setKey(key).setValue(value);
    }

    private static ValueInfoProto.Builder value(String name, DataType type) {
        TypeProto.Tensor.Builder tensor = TypeProto.Tensor.newBuilder().setElemType(type.getNumber());
        return ValueInfoProto.newBuilder()
                .setName(name)
                .setType(TypeProto.newBuilder().setTensorType(tensor));
    }
}

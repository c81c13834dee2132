package dev.bowerbird.providers.local.onnx;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bowerbird.core.Json;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;

/** A model's published weights, in the safetensors format. They are mapped, and so take no heap. */
final class Checkpoint {
    /** @param bytes little-endian, row by row */
    record Tensor(boolean halfPrecision, List<Long> shape, ByteBuffer bytes) {
        int size(int axis) {
            return Math.toIntExact(shape.get(axis));
        }

        float at(int index) {
            return halfPrecision
                    ? Float.float16ToFloat(bytes.getShort(index * Short.BYTES))
                    : bytes.getFloat(index * Float.BYTES);
        }

        float[] values() {
            float[] values = new float[bytes.capacity() / (halfPrecision ? Short.BYTES : Float.BYTES)];
            for (int index = 0; index < values.length; index++) {
                values[index] = at(index);
            }
            return values;
        }
    }

    @RegisterForReflection
    record Entry(
            String dtype,
            List<Long> shape,
            @JsonProperty("data_offsets") List<Integer> offsets) {}

    private final JsonNode header;
    private final ByteBuffer data;

    Checkpoint(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer whole = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size())
                    .order(ByteOrder.LITTLE_ENDIAN);
            byte[] json = new byte[Math.toIntExact(whole.getLong())];
            this.data = whole.get(json).slice();
            this.header = Json.mapper().readTree(json);
        }
    }

    Tensor tensor(String name) {
        Entry entry = Json.mapper().convertValue(header.required(name), Entry.class);
        int start = entry.offsets().getFirst();
        ByteBuffer bytes = data.slice(start, entry.offsets().getLast() - start).order(ByteOrder.LITTLE_ENDIAN);
        return new Tensor(entry.dtype().equals("F16"), entry.shape(), bytes);
    }
}

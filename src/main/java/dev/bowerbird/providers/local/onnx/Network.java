package dev.bowerbird.providers.local.onnx;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** A loaded model and its tokenizer. It reads one text at a time, so that no result depends on what else is being read. */
public final class Network {
    private final Architecture architecture;
    private final HuggingFaceTokenizer tokenizer;
    private final OrtEnvironment runtime;
    private final OrtSession session;

    /** @param mostTokens what is longer is cut; of a pair, the longer one is */
    public Network(Architecture architecture, Path converted, Path tokenizerFile, int mostTokens) throws IOException {
        // The tokenizer's library would otherwise report its use, and ask a cloud's metadata service where it runs.
        System.setProperty("OPT_OUT_TRACKING", "true");
        System.setProperty("ai.djl.offline", "true");
        this.architecture = architecture;
        this.tokenizer = HuggingFaceTokenizer.builder()
                .optTokenizerPath(tokenizerFile)
                .optPadding(false)
                .optTruncation(true)
                .optMaxLength(mostTokens)
                .build();
        this.runtime = SharedRuntime.get();
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            // Left alone, it takes a thread for each core of the host, whatever a container allows, and idles busily.
            options.setIntraOpNumThreads(Runtime.getRuntime().availableProcessors());
            options.addConfigEntry("session.intra_op.allow_spinning", "0");
            this.session = runtime.createSession(converted.resolve(Graph.FILE).toString(), options);
        } catch (OrtException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    public float[] read(String text) {
        return run(tokenizer.encode(text));
    }

    public float[] read(String first, String second) {
        return run(tokenizer.encode(first, second));
    }

    /** One run uses every core, so a second at the same time would only take more memory. */
    private synchronized float[] run(Encoding text) {
        Map<String, OnnxTensor> tensors = new HashMap<>();
        try {
            for (Architecture.Input input : architecture.inputs(text.getIds())) {
                tensors.put(
                        input.name(), OnnxTensor.createTensor(runtime, LongBuffer.wrap(input.values()), input.shape()));
            }
            try (OrtSession.Result result = session.run(tensors)) {
                return ((float[][]) result.get(0).getValue())[0];
            }
        } catch (OrtException e) {
            throw new IllegalStateException("A local model failed: " + e.getMessage(), e);
        } finally {
            tensors.values().forEach(OnnxTensor::close);
        }
    }
}

package dev.bowerbird.core.lease;

import dev.bowerbird.core.Fence;
import io.quarkus.mongodb.reactive.ReactiveMongoCollection;
import io.quarkus.runtime.annotations.RegisterForProxy;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;

/** Puts the {@link Fence} before every write to a collection, so that no store has to remember it. */
@RegisterForProxy(targets = ReactiveMongoCollection.class)
@RegisterForReflection(targets = ReactiveMongoCollection.class)
public final class FencedCollection implements InvocationHandler {
    private static final List<String> WRITES =
            List.of("insert", "update", "replace", "delete", "findOneAnd", "bulkWrite");

    private final ReactiveMongoCollection<?> collection;

    private FencedCollection(ReactiveMongoCollection<?> collection) {
        this.collection = collection;
    }

    @SuppressWarnings("unchecked")
    public static <T> ReactiveMongoCollection<T> of(ReactiveMongoCollection<T> collection) {
        return (ReactiveMongoCollection<T>) Proxy.newProxyInstance(
                ReactiveMongoCollection.class.getClassLoader(),
                new Class<?>[] {ReactiveMongoCollection.class},
                new FencedCollection(collection));
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        try {
            // Nothing is sent until the result is subscribed to.
            Object result = method.invoke(collection, arguments);
            return result instanceof Uni<?> write && WRITES.stream().anyMatch(method.getName()::startsWith)
                    ? Fence.before(() -> write)
                    : result;
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}

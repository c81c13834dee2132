package dev.bowerbird.render.model;

/**
 * Triangles that share one material, in the model's own space.
 *
 * @param points three numbers for each vertex
 * @param normals three for each vertex; all zero where the file gave none
 * @param places two for each vertex: where on the texture it lies
 * @param tints three for each vertex, from 0 to 1: the colour that the texture is multiplied by
 * @param corners three vertices for each triangle
 */
@SuppressWarnings("ArrayRecordComponent") // Meshes are large, and never compared.
record Mesh(
        float[] points, float[] normals, float[] places, float[] tints, int[] corners, Texture texture, float gloss) {
    int vertices() {
        return points.length / 3;
    }

    int triangles() {
        return corners.length / 3;
    }
}

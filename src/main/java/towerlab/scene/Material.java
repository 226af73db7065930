package towerlab.scene;

/**
 * What a block or the table is made of.
 *
 * @param density in kg/m³
 * @param bounce the coefficient of restitution, from 0 to 1
 */
public record Material(double density, double staticFriction, double kineticFriction, double bounce) {
    public static final Material WOOD = new Material(690, 0.5, 0.3, 0.2);

    /** What holds where two materials touch: geometric means, so a material meets itself with its own values. */
    public Material against(Material other) {
        return new Material(
                density,
                Math.sqrt(staticFriction * other.staticFriction),
                Math.sqrt(kineticFriction * other.kineticFriction),
                Math.sqrt(bounce * other.bounce));
    }

    public Material withFriction(double newStatic, double newKinetic) {
        return new Material(density, newStatic, newKinetic, bounce);
    }

    public Material withBounce(double newBounce) {
        return new Material(density, staticFriction, kineticFriction, newBounce);
    }
}

closed-damaged = Der Spielstand dieses Tisches ist beschädigt, darum hat der Bot ihn beiseitegelegt. Keine Wertung ändert sich dadurch, und alle können eine neue Partie beginnen.

## Where a server's AutoMod blocks the app's messages

automod-player = Person { $number }
automod-no-names = AutoMod hat einen Namen blockiert
automod-no-text = AutoMod hat den Text dieses Tisches blockiert. Die Knöpfe funktionieren weiter, und `/hand` zeigt dir die ganze Partie.
automod-blocked = AutoMod hat auf diesem Server die Nachricht der App blockiert. Wenn du gerade spielst, zeigt dir `/hand` die Partie. Du kannst auch in einer DM oder Gruppen-DM spielen.

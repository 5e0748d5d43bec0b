"""`kittycorner match`: two engines that speak the Go Text Protocol play each other, and our rules referee."""

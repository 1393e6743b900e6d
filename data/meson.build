# Generated C sources that hold the built-in projects as GResources.
project_resources = []

support_deps += lab_dep

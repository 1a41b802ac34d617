"""What constructions are made of: kinds of part, materials, designs and blueprints."""

import {
  Anchor,
  Bell,
  Bird,
  CloudLightning,
  Compass,
  Crown,
  DoorOpen,
  Eye,
  Flame,
  Footprints,
  Gem,
  Ghost,
  Heart,
  Hourglass,
  KeyRound,
  type LucideIcon,
  Mail,
  Moon,
  Mountain,
  Skull,
  Sword,
  Tent,
  TreePine,
  Waves,
  Wind,
} from 'lucide-preact';
import type { Picture } from '../../mechanics/oracle/events.ts';

const ICONS: Readonly<Record<Picture, LucideIcon>> = {
  bird: Bird,
  flame: Flame,
  ghost: Ghost,
  lightning: CloudLightning,
  moon: Moon,
  skull: Skull,
  waves: Waves,
  wind: Wind,
  anchor: Anchor,
  bell: Bell,
  crown: Crown,
  gem: Gem,
  hourglass: Hourglass,
  key: KeyRound,
  letter: Mail,
  sword: Sword,
  compass: Compass,
  door: DoorOpen,
  eye: Eye,
  footprints: Footprints,
  heart: Heart,
  mountain: Mountain,
  pine: TreePine,
  tent: Tent,
};

export const Pictures = ({ pictures }: { pictures: readonly Picture[] }) => (
  <div class="row pictures">
    <h2 class="grow">For flavour</h2>
    {pictures.map((picture) => {
      const Icon = ICONS[picture];
      return (
        <span key={picture} class="flat-die face" role="img" aria-label={`Picture die: ${picture}`}>
          <Icon />
        </span>
      );
    })}
  </div>
);

import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  readonly icon?: IconName;
  readonly kind?: "primary" | "plain" | "quiet";
  readonly type?: "button" | "submit";
  readonly disabled?: boolean;
  /** For a button that stays down. */
  readonly isPressed?: boolean;
  readonly title?: string;
  readonly onClick?: () => void;
  readonly children: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon, kind = "plain", type = "button", isPressed, children, ...rest } = props;
  return (
    <button type={type} class={`button ${kind}`} aria-pressed={isPressed} {...rest}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

type IconButtonProps = Pick<ButtonProps, "kind" | "disabled" | "onClick"> & {
  readonly icon: IconName;
  readonly label: string;
};

export function IconButton({ icon, label, kind = "plain", ...rest }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button square ${kind}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

type LinkButtonProps = Pick<ButtonProps, "icon" | "kind" | "children"> & { readonly href: string };

export function LinkButton({ href, icon, kind = "plain", children }: LinkButtonProps): JSX.Element {
  return (
    <a href={href} class={`button ${kind}`}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </a>
  );
}
